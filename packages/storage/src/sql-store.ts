import { randomInt } from 'node:crypto'
import type { RunStore, Store } from '@errand/core'
import { connect, type Database } from './connection.ts'
import { sqlRuns } from './sql-runs.ts'
import { asBigint, indexable, withTables } from './tables.ts'

// A put also accepts its own version, so that it is safe to repeat when its reply was lost.
const SQL = {
  get: 'SELECT version, body FROM errand_store WHERE key = $1 AND expires_at > $2',
  keys: 'SELECT key FROM errand_store WHERE substr(key, 1, length($1)) = $1 AND expires_at > $2',
  insert: `INSERT INTO errand_store (key, version, expires_at, body) VALUES ($1, $2, $3, $4)
    ON CONFLICT (key) DO UPDATE SET version = $2, expires_at = $3, body = $4
    WHERE errand_store.expires_at <= $5 OR errand_store.version = $2 RETURNING version`,
  replace: `UPDATE errand_store SET version = $2, expires_at = $3, body = $4
    WHERE key = $1 AND expires_at > $5 AND version IN ($6, $2) RETURNING version`,
  delete: 'DELETE FROM errand_store WHERE key = $1',
}

/** A count would start again once its row is gone, and then a writer that had read the old row could replace the new. */
const newVersion = (): number => randomInt(1, 2 ** 48)

/** A store in three tables. Each operation is one transaction, so the database makes it atomic. */
export function sqlStore(database: Database): Store & RunStore {
  const connection = withTables(connect(database))
  const { run } = connection
  return {
    ...sqlRuns(connection, database.isDuplicate),
    async get(key) {
      const [row] = await run(SQL.get, indexable(key), Date.now())
      return row && { text: row.body as string, version: Number(row.version) }
    },
    keys: async (prefix) => (await run(SQL.keys, prefix, Date.now())).map(({ key }) => key as string),
    async put(key, text, { replaces, expiresAt }) {
      const version = newVersion()
      const values = [indexable(key), version, asBigint(expiresAt), text, Date.now()]
      const written = await (replaces ? run(SQL.replace, ...values, replaces) : run(SQL.insert, ...values))
      return written.length ? version : undefined
    },
    delete: async (key) => void (await run(SQL.delete, indexable(key))),
  }
}
