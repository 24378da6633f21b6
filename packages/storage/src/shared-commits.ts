import { setImmediate } from 'node:timers'
import type { Row } from './connection.ts'

interface Write {
  work(): Row[]
  isOneStatement: boolean
  resolve(rows: Row[]): void
  reject(error: unknown): void
}

export interface SharedCommits {
  /** Resolves once the work's transaction is on the disk. */
  write(work: () => Row[], isOneStatement?: boolean): Promise<Row[]>
  /** Commits now what is waiting. */
  flush(): void
}

/** The writes of one turn of the event loop share a transaction, and so one sync to the disk, which is most of their cost. */
export function shareCommits(execute: (sql: string) => unknown): SharedCommits {
  const waiting: Write[] = []

  /** One statement is a transaction by itself. */
  function commitAlone({ work, resolve, reject }: Write): void {
    try {
      resolve(work())
    } catch (error) {
      reject(error)
    }
  }

  function commit(writes: Write[]): void {
    if (writes.length === 1 && writes[0]?.isOneStatement) return void commitAlone(writes[0])
    try {
      execute('BEGIN IMMEDIATE')
    } catch (error) {
      for (const { reject } of writes) reject(error)
      return
    }
    try {
      const results = writes.map(({ work }) => work())
      execute('COMMIT')
      for (const [index, { resolve }] of writes.entries()) resolve(results[index] as Row[])
    } catch (error) {
      // After some errors SQLite has rolled back by itself.
      try {
        execute('ROLLBACK')
      } catch {}
      // One that fails, as for want of room, must not take the others with it.
      if (writes.length > 1) for (const write of writes) commit([write])
      else writes[0]?.reject(error)
    }
  }

  function flush(): void {
    if (waiting.length) commit(waiting.splice(0))
  }

  return {
    flush,
    write: (work, isOneStatement = false) =>
      new Promise((resolve, reject) => {
        if (waiting.push({ work, isOneStatement, resolve, reject }) === 1) setImmediate(flush)
      }),
  }
}
