import { setTimeout } from 'node:timers/promises'
import { StoreFull } from '@errand/core'

export type Row = Record<string, unknown>
export type Value = string | number | null

/** All that differs from one database to another. Parameters are `$1`, `$2` and so on. */
export interface Database {
  /** Runs one statement as a transaction of its own. */
  query(sql: string, values: Value[]): Row[] | Promise<Row[]>
  /**
   * Runs `first` and, if that gives a row, `then`, as one transaction. Gives the rows of `then`, in whose text `$IF`
   * stands for a condition that holds just when it should run.
   */
  queryBoth(first: string, then: string, values: Value[]): Row[] | Promise<Row[]>
  /** The statement lost to another connection, and had no effect. */
  isContention(error: unknown): boolean
  /** The server is away, as in a restart. The statement may have had its effect. */
  isOutage(error: unknown): boolean
  isFull(error: unknown): boolean
  /** `errand_log` has a row with that key already. */
  isDuplicate(error: unknown): boolean
}

const CONTENTION_TIMEOUT_MS = 30_000
const OUTAGE_TIMEOUT_MS = 15_000

export interface Connection {
  run(sql: string, ...values: Value[]): Promise<Row[]>
  runBoth(first: string, then: string, ...values: Value[]): Promise<Row[]>
}

/** Waits out contention, and the restart of a server that has answered before. So each statement must be safe to repeat. */
export function connect(database: Database): Connection {
  let hasAnswered = false

  async function persist(query: () => Row[] | Promise<Row[]>): Promise<Row[]> {
    const began = performance.now()
    for (let pause = 1; ; pause = Math.min(pause * 2, 50)) {
      try {
        const rows = await query()
        hasAnswered = true
        return rows
      } catch (cause) {
        if (database.isFull(cause)) throw new StoreFull("The host's database has no room left.", { cause })
        const isOutage = hasAnswered && database.isOutage(cause)
        const patience = isOutage ? OUTAGE_TIMEOUT_MS : database.isContention(cause) ? CONTENTION_TIMEOUT_MS : -1
        if (performance.now() - began > patience) throw cause
        await setTimeout((isOutage ? 4 : Math.random()) * pause)
      }
    }
  }

  return {
    run: (sql, ...values) => persist(() => database.query(sql, values)),
    runBoth: (first, then, ...values) => persist(() => database.queryBoth(first, then, values)),
  }
}
