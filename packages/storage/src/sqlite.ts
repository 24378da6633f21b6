import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import type { RunStore, Store } from '@errand/core'
import type { Row, Value } from './connection.ts'
import { absolutePath, ignoring, PRIVATE_FILE, PRIVATE_FOLDER } from './private-files.ts'
import { shareCommits } from './shared-commits.ts'
import { sqlStore } from './sql-store.ts'

export interface SqliteStore extends Omit<Store, keyof RunStore>, RunStore {
  /** Closes the file. It is optional: an open store loses nothing at exit, and does not keep the process alive. */
  close(): void
}

const BUSY = 5
const FULL = 13
const CONSTRAINT = 19
const IN_MEMORY = ':memory:'

/** A call must be on the disk before it starts, or a power cut could make it run twice. Hence `FULL`. */
const SETTINGS = 'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 16777216'

const hasCode =
  (code: number) =>
  (error: unknown): boolean =>
    (((error as { errcode?: number })?.errcode ?? 0) & 0xff) === code

/** SQLite gives its side files the mode of this one. */
function createPrivately(file: string): void {
  mkdirSync(dirname(file), PRIVATE_FOLDER)
  try {
    writeFileSync(file, '', PRIVATE_FILE)
  } catch (error) {
    ignoring('EEXIST')(error)
  }
}

function open(file: string): DatabaseSync {
  const sqlite = process.getBuiltinModule?.('node:sqlite')
  if (!sqlite) {
    throw new Error(
      `sqliteStore needs node:sqlite, which comes with Node 22.13 and later, and this is ${process.version}. Upgrade Node, or use postgresStore.`,
    )
  }
  let database: DatabaseSync | undefined
  try {
    if (file !== IN_MEMORY) createPrivately(file)
    database = new sqlite.DatabaseSync(file)
    // A file of another kind is found out only by reading it.
    database.exec('PRAGMA schema_version')
    return database
  } catch (cause) {
    if (database && hasCode(BUSY)(cause)) return database
    database?.close()
    throw new Error(`sqliteStore cannot open ${file}: ${(cause as Error).message}`, { cause })
  }
}

function prepare(database: DatabaseSync, sql: string): (values: Value[]) => Row[] {
  const statement = database.prepare(sql)
  // SQLite refuses a value for a parameter that the statement does not have.
  const names = [...new Set(sql.match(/\$\d+/g))].map((name) => ({ name, index: Number(name.slice(1)) - 1 }))
  return (values) => {
    const named: Record<string, Value> = {}
    for (const { name, index } of names) named[name] = values[index] as Value
    return statement.all(named)
  }
}

/**
 * A `store` in one file, which the processes of one machine can share. It creates the file and its folder, for their
 * owner alone. While another process writes, it waits without holding up the event loop.
 * @throws If the file cannot be opened, or Node has no `node:sqlite`.
 */
export function sqliteStore(path: string | URL): SqliteStore {
  const database = open(path === IN_MEMORY ? path : absolutePath(path, 'sqliteStore'))
  const statements = new Map<string, (values: Value[]) => Row[]>()

  function query(sql: string, values: Value[] = []): Row[] {
    if (!statements.size) database.exec(SETTINGS)
    const statement = statements.get(sql) ?? prepare(database, sql)
    statements.set(sql, statement)
    return statement(values)
  }

  const { write, flush } = shareCommits(query)
  const store = sqlStore({
    query: (sql, values) => (sql.startsWith('INSERT') ? write(() => query(sql, values), true) : query(sql, values)),
    queryBoth: (first, then, values) =>
      write(() => (query(first, values).length ? query(then.replace('$IF', 'true'), values) : [])),
    isOutage: () => false,
    isContention: hasCode(BUSY),
    isFull: hasCode(FULL),
    isDuplicate: hasCode(CONSTRAINT),
  })
  function close(): void {
    flush()
    database.close()
  }
  return { ...store, close }
}
