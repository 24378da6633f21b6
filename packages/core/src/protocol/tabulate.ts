/** How the host makes the tables of `tables.ts`. */
import { toBase64 } from './base64.ts'
import type { CodedColumn, Column, Table } from './tables.ts'

type Row = Record<string, unknown>

/** Applies the value rule to a cell that may need it. */
export type PlainCell = (cell: unknown, index: number, key: string) => unknown

/** Texts that plain JSON would hold so many more times than the table does. */
type Spared = [text: string, times: number][]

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
function codedColumn(rows: Row[], key: string, spared: Spared): CodedColumn | undefined {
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
  for (const [value, code] of codeOf) spared.push([`${JSON.stringify(value)},`, (uses[code] as number) - 1])
  spared.push([`{"length":${length},"values":,"codes":""}`, -1], [codes, -1])
  return { length, values: [...codeOf.keys()], codes }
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

/** Gives nothing for rows that are few, or are not plain objects that are all alike. */
export function tabulate(rows: unknown[], plainCell: PlainCell): { table: Table; spared: Spared } | undefined {
  const { length, 0: first } = rows
  if (length < MIN_ROWS || !first || Object.getPrototypeOf(first) !== Object.prototype) return undefined
  const keys = Object.keys(first)
  if (keys.length === 0 || keys.includes('__proto__') || keys.includes('toJSON') || !areAlike(rows, keys))
    return undefined

  const columns: Column[] = []
  // Each row would have had the keys, with as much punctuation as this. The table has them once, and brackets of its own.
  const spared: Spared = [
    [`${JSON.stringify(keys)},`, length],
    [JSON.stringify([keys, keys.map(() => 0)]).slice(1), -1],
  ]
  for (const key of keys) {
    const column = codedColumn(rows, key, spared) ?? plainColumn(rows, key, plainCell)
    if (!column) return undefined
    columns.push(column)
  }
  return { table: [keys, columns], spared }
}
