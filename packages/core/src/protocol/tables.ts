/**
 * A long array of rows with the same keys goes to the guest as those keys and a column of values for each. That is half
 * the text, and an engine builds the rows faster than it parses them.
 */
export type Table = [keys: string[], columns: unknown[][]]

const MIN_ROWS = 100

/**
 * For the host. Gives nothing unless the rows are plain objects that are all alike.
 * @param plainCell Applies the value rule to a cell that may need it. It is not called until the table is certain.
 */
export function toTable(
  rows: ArrayLike<unknown>,
  plainCell: (cell: unknown, index: number, key: string) => unknown,
): Table | undefined {
  const { length } = rows
  if (length < MIN_ROWS) return undefined
  const keys = Object.keys(rows[0] ?? {})
  if (keys.length === 0 || keys.includes('__proto__') || keys.includes('toJSON')) return undefined

  const columns = keys.map(() => new Array<unknown>(length))
  for (let index = 0; index < length; index++) {
    const row = rows[index] as Record<string, unknown>
    if (!row || Object.getPrototypeOf(row) !== Object.prototype) return undefined
    let at = 0
    for (const key in row) {
      const cell = row[key]
      if (key !== keys[at] || cell === undefined) return undefined
      ;(columns[at++] as unknown[])[index] = cell
    }
    if (at !== keys.length) return undefined
  }

  for (const [at, column] of columns.entries()) {
    for (let index = 0; index < length; index++) {
      const cell = column[index]
      if (typeof cell === 'string' || typeof cell === 'boolean' || Number.isFinite(cell)) continue
      column[index] = plainCell(cell, index, keys[at] as string)
      // Its `toJSON` gave nothing, so the row has no such key.
      if (column[index] === undefined) return undefined
    }
  }
  return [keys, columns]
}

export function fromTable(table: Table): unknown[] {
  const keys = table[0]
  const columns = table[1]
  const rows: Record<string, unknown>[] = []
  for (let at = 0; at < keys.length; at++) {
    const column = columns[at] as unknown[]
    for (let index = 0; index < column.length; index++) {
      rows[index] ??= {}
      ;(rows[index] as Record<string, unknown>)[keys[at] as string] = column[index]
    }
  }
  return rows
}
