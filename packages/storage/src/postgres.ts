import type { Store } from '@errand/core'
import { sqlStore } from './sql-store.ts'

/** The part of a `Pool` from `pg` that the store uses. */
export interface PostgresPool {
  query(sql: string, values: unknown[]): Promise<{ rows: Record<string, unknown>[] }>
}

const CONTENTION = [
  '40001', // serialization_failure, where the default isolation is above READ COMMITTED
  '40P01', // deadlock_detected
  // `IF NOT EXISTS` does not cover two hosts that create the table at once. The loser gets one of these.
  '23505', // unique_violation
  '42P07', // duplicate_table
  '42710', // duplicate_object
]
const DISK_FULL = '53100'

const codeOf = (error: unknown): string => `${(error as { code?: string })?.code}`

/**
 * A `store` for many hosts. It creates the table `errand_store` on first use, and leaves the pool for you to end.
 * @param pool A `Pool` from `pg`.
 */
export function postgresStore(pool: PostgresPool): Store {
  if (typeof pool?.query !== 'function') {
    throw new TypeError('postgresStore takes a pool from the pg package, as in new Pool({ connectionString }).')
  }
  return sqlStore({
    query: async (sql, values) => (await pool.query(sql, values)).rows,
    isContention: (error) => CONTENTION.includes(codeOf(error)),
    isFull: (error) => codeOf(error) === DISK_FULL,
  })
}
