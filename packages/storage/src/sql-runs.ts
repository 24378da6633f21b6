import type { RunQuery, RunStore } from '@errand/core'
import type { Connection, Database, Value } from './connection.ts'
import { asBigint, indexable } from './tables.ts'

const IS_ALIVE = 'EXISTS (SELECT 1 FROM errand_runs WHERE run_id = $1 AND expires_at > $4)'

const SQL = {
  // One statement, so that the head is that of the last commit.
  read: `SELECT 0 AS version, head AS body FROM errand_runs WHERE run_id = $1 AND expires_at > $3
    UNION ALL SELECT version, entries FROM errand_log WHERE run_id = $1 AND version > $2 ORDER BY version`,
  // The primary key is the fence: of two hosts that add the same version, one adds nothing.
  append: `INSERT INTO errand_log (run_id, version, entries) SELECT $1, $2, $3 WHERE $2 = 1 OR ${IS_ALIVE}
    ON CONFLICT DO NOTHING RETURNING 1`,
  // Each write waits for this one, and PostgreSQL would spend a third of a commit's time on planning the other.
  appendHeld: 'INSERT INTO errand_log (run_id, version, entries) VALUES ($1, $2, $3)',
  setHead: `INSERT INTO errand_runs (run_id, practice, session_key, status, started_at, due_at, expires_at, head)
    SELECT $1, $5, $6, $7, $8, $9, $10, $11 WHERE $IF
    ON CONFLICT (run_id) DO UPDATE SET status = $7, due_at = $9, expires_at = $10, head = $11 RETURNING 1`,
}

/** JSON escapes what a database cannot hold in text: NUL and lone surrogates. */
const keyOf = (id: string): string => indexable(JSON.stringify(id).slice(1, -1))

function listQuery({ practice, sessionId, status, isDue, after, limit }: RunQuery): [string, ...Value[]] {
  const values: Value[] = [Number(practice), Date.now()]
  const bind = (value: Value): string => `$${values.push(value)}`
  const where = ['practice = $1', '+expires_at > $2']
  if (sessionId !== undefined) where.push(`session_key = ${bind(keyOf(sessionId))}`)
  if (isDue) where.push('due_at <= $2')
  if (after) where.push(`(started_at, run_id) < (${bind(after.startedAt)}, ${bind(after.runId)})`)
  // A column within an expression (with + or ||) is one whose index the database will not choose, as another is narrower.
  const statusIs = (value: string): string => `${sessionId === undefined ? 'status' : "status || ''"} = ${bind(value)}`
  const select = (...more: string[]): string =>
    `SELECT head, started_at, run_id, due_at FROM errand_runs WHERE ${[...where, ...more].join(' AND ')}`

  const selects = !status
    ? [select()]
    : status === 'interrupted'
      ? [select(statusIs(status)), select(statusIs('running'), '+due_at <= $2')]
      : [status === 'running' ? select(statusIs(status), '+due_at > $2') : select(statusIs(status))]
  const order = isDue ? 'due_at' : 'started_at DESC, run_id DESC'
  return [`${selects.join(' UNION ALL ')} ORDER BY ${order} LIMIT ${bind(limit)}`, ...values]
}

/** Each commit is a row of `errand_log`. Each run has a row of `errand_runs`, which changes only when its head does. */
export function sqlRuns({ run, runBoth }: Connection, isDuplicate: Database['isDuplicate']): RunStore {
  async function appendHeld(...row: Value[]): Promise<boolean> {
    try {
      await run(SQL.appendHeld, ...row)
      return true
    } catch (error) {
      if (isDuplicate(error)) return false
      throw error
    }
  }

  return {
    async readRun(runId, after) {
      const [first, ...commits] = await run(SQL.read, keyOf(runId), after, Date.now())
      if (Number(first?.version) !== 0) return undefined
      return {
        head: JSON.parse(first?.body as string),
        version: Number(commits.at(-1)?.version ?? after),
        entries: commits.flatMap(({ body }) => JSON.parse(body as string)),
      }
    },
    async writeRun({ runId, version, entries, head, isHeld }) {
      const row = [keyOf(runId), version, JSON.stringify(entries)]
      if (isHeld && !head) return await appendHeld(...row)
      const commit = [...row, Date.now()]
      if (!head) return (await run(SQL.append, ...commit)).length > 0
      const { practice, sessionId, status, startedAt, dueAt, expiresAt } = head
      const session = sessionId === undefined ? null : keyOf(sessionId)
      const times = [startedAt, dueAt === undefined ? null : asBigint(dueAt), asBigint(expiresAt)]
      const columns = [Number(practice), session, status, ...times, JSON.stringify(head)]
      return (await runBoth(SQL.append, SQL.setHead, ...commit, ...columns)).length > 0
    },
    listRuns: async (query) => (await run(...listQuery(query))).map(({ head }) => JSON.parse(head as string)),
  }
}
