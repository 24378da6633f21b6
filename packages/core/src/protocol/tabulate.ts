/** How the host makes the tables of `tables.ts`. */
import { toBase64 } from './host-base64.ts'
import type { CodedColumn, Column, Table } from './tables.ts'

type Row = Record<string, unknown>

/** Applies the value rule to a cell that may need it. */
export type PlainCell = (cell: unknown, index: number, key: string) => unknown

/** A coded column, and how many rows have each of its values. */
interface Coded {
  column: CodedColumn
  uses: number[]
}

export interface Tabulated {
  table: Table
  /** How much larger the rows would be as plain JSON, by the given measure of a text. */
  spared(measure: (text: string) => number): number
}

const MIN_ROWS = 100
/** A column is coded if its values stand in this many rows each, on average. */
const MIN_REPEATS = 8
const MAX_CODES = 2 ** 16

const isPlain = (cell: unknown): boolean =>
  typeof cell === 'string' || typeof cell === 'boolean' || cell === null || Number.isFinite(cell)

function areAlike(rows: unknown[], keys: string[]): rows is Row[] {
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as Row
    if (!row || Object.getPrototypeOf(row) !== Object.prototype) return false
    let at = 0
    for (const key in row) if (key !== keys[at++] || row[key] === undefined) return false
    if (at !== keys.length) return false
  }
  return true
}

/** Gives nothing unless the cells are a few plain values. */
function codedColumn(rows: Row[], key: string): Coded | undefined {
  const { length } = rows
  const most = Math.min(MAX_CODES, length / MIN_REPEATS)
  const codeOf = new Map<unknown, number>()
  const uses: number[] = []
  const bytes = new Uint8Array(2 * length)
  for (let index = 0; index < length; index++) {
    const cell = (rows[index] as Row)[key]
    let code = codeOf.get(cell)
    if (code === undefined) {
      if (!isPlain(cell) || uses.length >= most) return undefined
      code = uses.push(0) - 1
      codeOf.set(cell, code)
    }
    bytes[index] = code
    bytes[length + index] = code >> 8
    ;(uses[code] as number)++
  }

  const codes = toBase64(uses.length > 256 ? bytes : bytes.subarray(0, length))
  return { column: { length, values: [...codeOf.keys()], codes }, uses }
}

/** Gives nothing if a cell's `toJSON` does, since its row then has no such key. */
function plainColumn(rows: Row[], key: string, plainCell: PlainCell): unknown[] | undefined {
  const cells = new Array<unknown>(rows.length)
  for (let index = 0; index < rows.length; index++) {
    const cell = (rows[index] as Row)[key]
    cells[index] = isPlain(cell) ? cell : plainCell(cell, index, key)
    if (cells[index] === undefined) return undefined
  }
  return cells
}

/** A cell takes the same room in a row as in a plain column, where a comma stands for its colon. All else is counted here. */
function sparedBy(keys: string[], length: number, allCoded: Coded[], measure: (text: string) => number): number {
  const sizeOf = (value: unknown): number => measure(JSON.stringify(value))
  const aroundRows = length * (sizeOf(keys) + 1) + 1
  const aroundColumns = sizeOf([keys, []]) + 2 * keys.length - 1
  let spared = aroundRows - aroundColumns
  for (const { column, uses } of allCoded) {
    const asPlain = uses.reduce((sum, times, code) => sum + times * (sizeOf(column.values[code]) + 1), 1)
    spared += asPlain - sizeOf({ ...column, codes: '' }) - column.codes.length
  }
  return spared
}

/** Gives nothing for rows that are few, or are not plain objects that are all alike. */
export function tabulate(rows: unknown[], plainCell: PlainCell): Tabulated | undefined {
  const { length, 0: first } = rows
  if (length < MIN_ROWS || !first || Object.getPrototypeOf(first) !== Object.prototype) return undefined
  const keys = Object.keys(first)
  if (keys.length === 0 || keys.includes('__proto__') || keys.includes('toJSON') || !areAlike(rows, keys))
    return undefined

  const columns: Column[] = []
  const allCoded: Coded[] = []
  for (const key of keys) {
    const coded = codedColumn(rows, key)
    const column = coded?.column ?? plainColumn(rows, key, plainCell)
    if (!column) return undefined
    columns.push(column)
    if (coded) allCoded.push(coded)
  }
  return { table: [keys, columns], spared: (measure) => sparedBy(keys, length, allCoded, measure) }
}
