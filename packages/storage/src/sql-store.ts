import { createHash, randomInt } from 'node:crypto'
import { setImmediate, setTimeout } from 'node:timers/promises'
import { type Store, StoreFull } from '@errand/core'

export type Row = Record<string, unknown>
export type Value = string | number

/** All that differs from one database to another. */
export interface Database {
  /** Runs one statement as a transaction of its own. Its parameters are `$1`, `$2` and so on. */
  query(sql: string, values: Value[]): Row[] | Promise<Row[]>
  /** The statement lost to another connection, and had no effect. */
  isContention(error: unknown): boolean
  isFull(error: unknown): boolean
}

const SQL = {
  probe: 'SELECT key, version, expires_at, body FROM errand_store LIMIT 0',
  createTable: `CREATE TABLE IF NOT EXISTS errand_store
    (key TEXT PRIMARY KEY, version BIGINT NOT NULL, expires_at BIGINT NOT NULL, body TEXT NOT NULL)`,
  createIndex: 'CREATE INDEX IF NOT EXISTS errand_store_expiry ON errand_store (expires_at)',
  get: 'SELECT version, body FROM errand_store WHERE key = $1 AND expires_at > $2',
  insert: `INSERT INTO errand_store (key, version, expires_at, body) VALUES ($1, $2, $3, $4)
    ON CONFLICT (key) DO UPDATE SET version = $2, expires_at = $3, body = $4
    WHERE errand_store.expires_at <= $5 RETURNING version`,
  replace: `UPDATE errand_store SET version = $2, expires_at = $3, body = $4
    WHERE key = $1 AND expires_at > $5 AND version = $6 RETURNING version`,
  delete: 'DELETE FROM errand_store WHERE key = $1',
  // The outer test of expiry spares a row that another connection has just written again.
  prune: `DELETE FROM errand_store WHERE expires_at <= $1
    AND key IN (SELECT key FROM errand_store WHERE expires_at <= $1 LIMIT 100) RETURNING version`,
}

const CONTENTION_TIMEOUT_MS = 30_000
const PRUNE_INTERVAL_MS = 60_000
const MAX_KEY_CHARS = 256

/** PostgreSQL cannot index a long key. What this gives for one is longer than any key that is kept as it is. */
const indexable = (key: string): string =>
  key.length <= MAX_KEY_CHARS ? key : key.slice(0, MAX_KEY_CHARS) + createHash('sha256').update(key).digest('hex')

/** A count would start again once its row is gone, and then a writer that had read the old row could replace the new. */
const newVersion = (): number => randomInt(1, 2 ** 48)

/** A store in one table. Each operation is a single statement, so the database makes it atomic. */
export function sqlStore(database: Database): Store {
  let table: Promise<unknown> | undefined
  let prunedAt = 0

  async function run(sql: string, ...values: Value[]): Promise<Row[]> {
    const giveUpAt = performance.now() + CONTENTION_TIMEOUT_MS
    for (let pause = 1; ; pause = Math.min(pause * 2, 50)) {
      try {
        return await database.query(sql, values)
      } catch (cause) {
        if (database.isFull(cause)) throw new StoreFull("The host's database has no room left.", { cause })
        if (!database.isContention(cause) || performance.now() > giveUpAt) throw cause
      }
      await setTimeout(pause * Math.random())
    }
  }

  async function createTable(): Promise<void> {
    await run(SQL.createTable)
    await run(SQL.createIndex)
  }

  async function prune(): Promise<void> {
    prunedAt = Date.now()
    while ((await run(SQL.prune, prunedAt)).length) await setImmediate()
  }

  async function ready(): Promise<void> {
    // It looks first, since a role may have the right to use the table but not to create one.
    table ??= run(SQL.probe)
      .catch(createTable)
      .catch((error) => {
        table = undefined
        throw error
      })
    await table
    // An expired row is never read, so one that cannot be deleted now harms nothing.
    if (Date.now() - prunedAt > PRUNE_INTERVAL_MS) await prune().catch(() => {})
  }

  return {
    async get(key) {
      await ready()
      const [row] = await run(SQL.get, indexable(key), Date.now())
      return row && { text: row.body as string, version: Number(row.version) }
    },
    async put(key, text, { replaces, expiresAt }) {
      await ready()
      const version = newVersion()
      const values = [
        indexable(key),
        version,
        Math.min(Math.ceil(expiresAt), Number.MAX_SAFE_INTEGER),
        text,
        Date.now(),
      ]
      const written = await (replaces ? run(SQL.replace, ...values, replaces) : run(SQL.insert, ...values))
      return written.length ? version : undefined
    },
    async delete(key) {
      await ready()
      await run(SQL.delete, indexable(key))
    },
  }
}
