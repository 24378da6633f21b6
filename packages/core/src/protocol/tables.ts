import type { Base64 } from './base64.ts'
import { isArray } from './primordials.ts'

/**
 * A long array of rows with the same keys goes to the guest as those keys and a column of values for each. That is a
 * fraction of the text, and an engine builds the rows faster than it parses them.
 */
export type Table = [keys: string[], columns: Column[]]

export type Column = unknown[] | CodedColumn

/** A column that repeats a few plain values. */
export interface CodedColumn {
  length: number
  values: unknown[]
  /** Each row's index in `values`, as base64: the low bytes of all, and with over 256 values then the high ones. */
  codes: string
}

export function fromTable(table: Table, fromBase64: Base64['fromBase64']): unknown[] {
  const { 0: keys, 1: columns } = table
  const { length } = columns[0] as Column
  const rows: Record<string, unknown>[] = []
  for (let index = 0; index < length; index++) rows[index] = {}
  for (let at = 0; at < keys.length; at++) {
    const column = columns[at] as Column
    const values = isArray(column) ? column : column.values
    const codes = isArray(column) ? undefined : fromBase64(column.codes)
    for (let index = 0; index < length; index++) {
      const high = codes && values.length > 256 ? (codes[length + index] as number) : 0
      const code = codes ? (codes[index] as number) | (high << 8) : index
      ;(rows[index] as Record<string, unknown>)[keys[at] as string] = values[code]
    }
  }
  return rows
}
