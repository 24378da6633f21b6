import { createHash } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import type { Connection } from './connection.ts'

const CREATE = [
  `CREATE TABLE IF NOT EXISTS errand_store
    (key TEXT PRIMARY KEY, version BIGINT NOT NULL, expires_at BIGINT NOT NULL, body TEXT NOT NULL)`,
  `CREATE TABLE IF NOT EXISTS errand_runs (run_id TEXT PRIMARY KEY, practice INTEGER NOT NULL, session_key TEXT,
    status TEXT NOT NULL, started_at BIGINT NOT NULL, due_at BIGINT, expires_at BIGINT NOT NULL, head TEXT NOT NULL)`,
  'CREATE INDEX IF NOT EXISTS errand_runs_start ON errand_runs (practice, started_at, run_id)',
  'CREATE INDEX IF NOT EXISTS errand_runs_session ON errand_runs (session_key, practice, started_at, run_id)',
  'CREATE INDEX IF NOT EXISTS errand_runs_status ON errand_runs (status, practice, started_at, run_id)',
  'CREATE INDEX IF NOT EXISTS errand_runs_due ON errand_runs (practice, due_at) WHERE due_at IS NOT NULL',
  'CREATE INDEX IF NOT EXISTS errand_runs_expiry ON errand_runs (expires_at)',
  'CREATE INDEX IF NOT EXISTS errand_store_expiry ON errand_store (expires_at)',
  // It comes last, so that a host that finds it finds all the rest.
  `CREATE TABLE IF NOT EXISTS errand_log
    (run_id TEXT NOT NULL, version INTEGER NOT NULL, entries TEXT NOT NULL, PRIMARY KEY (run_id, version))`,
]

const PROBE = 'SELECT 1 FROM errand_store, errand_runs, errand_log LIMIT 0'

const EXPIRED_RUNS = 'SELECT run_id FROM errand_runs WHERE expires_at <= $1 ORDER BY expires_at LIMIT 100'

const PRUNE = [
  // The outer test of expiry spares a row that another connection has just written again.
  `DELETE FROM errand_store WHERE expires_at <= $1
    AND key IN (SELECT key FROM errand_store WHERE expires_at <= $1 LIMIT 200) RETURNING 1`,
  `DELETE FROM errand_log WHERE run_id IN (${EXPIRED_RUNS}) RETURNING 1`,
  `DELETE FROM errand_runs WHERE run_id IN (${EXPIRED_RUNS})
    AND NOT EXISTS (SELECT 1 FROM errand_log WHERE errand_log.run_id = errand_runs.run_id) RETURNING 1`,
]

const PRUNE_INTERVAL_MS = 60_000
const MAX_KEY_CHARS = 256

/** PostgreSQL cannot index a long key. What this gives for one is longer than any key that is kept as it is. */
export const indexable = (key: string): string =>
  key.length <= MAX_KEY_CHARS ? key : key.slice(0, MAX_KEY_CHARS) + createHash('sha256').update(key).digest('hex')

export const asBigint = (time: number): number => Math.min(Math.ceil(time), Number.MAX_SAFE_INTEGER)

/** The same connection, which first creates the tables if they are missing, and deletes expired rows from time to time. */
export function withTables({ run, runBoth }: Connection): Connection {
  let tables: Promise<unknown> | undefined
  let prunedAt = 0

  async function createTables(): Promise<void> {
    for (const sql of CREATE) await run(sql)
  }

  /** The caller waits for one batch. A backlog is worked off behind its back. */
  async function prune(now: number): Promise<void> {
    let deleted = 0
    for (const sql of PRUNE) deleted += (await run(sql, now)).length
    // An expired row is never read, so one that cannot be deleted now harms nothing.
    if (deleted)
      void setImmediate(now, { ref: false })
        .then(prune)
        .catch(() => {})
  }

  const isPruned = (): boolean => Date.now() - prunedAt <= PRUNE_INTERVAL_MS

  async function ready(): Promise<void> {
    // It looks first, since a role may have the right to use the tables but not to create one.
    tables ??= run(PROBE)
      .catch(createTables)
      .catch((error) => {
        tables = undefined
        throw error
      })
    await tables
    if (isPruned()) return
    prunedAt = Date.now()
    await prune(prunedAt).catch(() => {})
  }

  return {
    run: (...statement) => (isPruned() ? run(...statement) : ready().then(() => run(...statement))),
    runBoth: (...statements) => (isPruned() ? runBoth(...statements) : ready().then(() => runBoth(...statements))),
  }
}
