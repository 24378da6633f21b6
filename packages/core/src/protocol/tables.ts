/**
 * A long array of rows with the same keys goes to the guest as those keys and one list of values. That is half the text,
 * and an engine builds the rows faster than it parses them.
 */
export type Table = [keys: string[], values: unknown[]]

const MIN_ROWS = 100
const MAX_KEYS = 100

/** For the host, on rows that are plain data already. Gives nothing unless they are all alike. */
export function toTable(rows: ArrayLike<unknown>): Table | undefined {
  if (rows.length < MIN_ROWS) return undefined
  const keys = Object.keys(rows[0] ?? {})
  if (keys.length === 0 || keys.length > MAX_KEYS || keys.includes('__proto__')) return undefined
  const values: unknown[] = []
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as Record<string, unknown>
    if (typeof row !== 'object' || Array.isArray(row)) return undefined
    let column = 0
    for (const key in row) {
      if (key !== keys[column++] || row[key] === undefined) return undefined
      values.push(row[key])
    }
    if (column !== keys.length) return undefined
  }
  return [keys, values]
}

export function fromTable(table: Table): unknown[] {
  const keys = table[0]
  const values = table[1]
  // Each row starts as a copy that has every key, so it has its shape at once, and meets no setter of a prototype's.
  let blank: Record<string, unknown> = {}
  for (let column = 0; column < keys.length; column++) blank = { ...blank, [keys[column] as string]: null }

  const rows: unknown[] = []
  for (let at = 0, width = keys.length, count = 0, end = values.length; at < end; ) {
    const row = { ...blank }
    for (let column = 0; column < width; column++) row[keys[column] as string] = values[at++]
    rows[count++] = row
  }
  return rows
}
