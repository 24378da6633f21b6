import type { RunStore, Store } from '@errand/core'
import type { Database } from './connection.ts'
import { sqlStore } from './sql-store.ts'

/** The part of a `Pool` from `pg` that the store uses. */
export interface PostgresPool {
  query(sql: string, values: unknown[]): Promise<{ rows: Record<string, unknown>[] }>
  on?(event: 'error', listener: () => void): unknown
}

const UNIQUE_VIOLATION = '23505'
const CONTENTION = [
  '40001', // serialization_failure, where the default isolation is above READ COMMITTED
  '40P01', // deadlock_detected
  // `IF NOT EXISTS` does not cover two hosts that create the table at once. The loser gets one of these.
  UNIQUE_VIOLATION,
  '42P07', // duplicate_table
  '42710', // duplicate_object
]
/** A failed connection, a server that stops or starts, and Node's own errors for a socket. */
const OUTAGE = /^(?:08...|57P0[123]|E(?:CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|NOENT|AI_AGAIN|HOSTUNREACH))$/
const DISK_FULL = '53100'

const codeOf = (error: unknown): string => `${(error as { code?: string })?.code}`

const isDuplicate = (error: unknown): boolean =>
  codeOf(error) === UNIQUE_VIOLATION && (error as { table?: string }).table === 'errand_log'

/**
 * A `store` for many hosts. It creates its tables on first use, and leaves the pool for you to end.
 * @param pool A `Pool` from `pg`.
 */
export function postgresStore(pool: PostgresPool): Store & RunStore {
  if (typeof pool?.query !== 'function') {
    throw new TypeError('postgresStore takes a pool from the pg package, as in new Pool({ connectionString }).')
  }
  // When the server restarts, the pool reports each idle connection that it drops. With no listener that ends the process.
  pool.on?.('error', () => {})
  const query: Database['query'] = async (sql, values) => (await pool.query(sql, values)).rows
  return sqlStore({
    query,
    queryBoth: (first, then, values) =>
      query(`WITH done AS (${first}) ${then.replace('$IF', 'EXISTS (SELECT 1 FROM done)')}`, values),
    // The driver gives no code for a connection that is closed without a word.
    isOutage: (error) => OUTAGE.test(codeOf(error)) || /^Connection terminated/.test((error as Error)?.message),
    isContention: (error) => CONTENTION.includes(codeOf(error)) && !isDuplicate(error),
    isDuplicate,
    isFull: (error) => codeOf(error) === DISK_FULL,
  })
}
