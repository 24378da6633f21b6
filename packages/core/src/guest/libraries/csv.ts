/** CSV for scripts, by the same rules as Python's `guest/errand/tabular.py`. */
import Papa from 'papaparse'

export interface CsvOptions {
  /** A comma by default. */
  delimiter?: string
  /** Whether the first row names the columns. True by default. */
  header?: boolean
}

function checked({ delimiter = ',', header = true, ...others }: CsvOptions): Required<CsvOptions> {
  const [other] = Object.keys(others)
  if (other) throw new TypeError(`${other} is not an option for CSV. There are delimiter and header.`)
  if (typeof delimiter !== 'string' || !/^[^"\r\n]$/.test(delimiter)) {
    throw new TypeError('The delimiter must be one character, and not a quote or a line break.')
  }
  return { delimiter, header }
}

/** The library takes one kind of line break for a whole text, and cannot tell a blank line from one empty field. */
function withPlainBreaks(text: string, delimiter: string): string {
  if (!/\r|\n\n/.test(text)) return text
  const boundary = `[\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}\\r\\n]`
  const quotedOrBreaks = new RegExp(`"(?<=(?:^|${boundary})")[^"]*(?:""[^"]*)*"|[\\r\\n]+`, 'g')
  return text.replace(quotedOrBreaks, (found) => (found[0] === '"' ? found : '\n'))
}

/** Every value stays a string, so that `007` and long ids are kept as they are. */
function parseCsv(text: string, options: CsvOptions = {}): Record<string, string>[] | string[][] {
  const { delimiter, header } = checked(options)
  if (typeof text !== 'string') throw new TypeError('sdk.parseCsv takes text. Decode bytes with TextDecoder first.')
  const lines = withPlainBreaks(text.replace(/^\ufeff/, ''), delimiter)
  const body = lines.slice(lines.startsWith('\n') ? 1 : 0, lines.endsWith('\n') ? -1 : undefined)
  const { data, errors } = Papa.parse<string[]>(body, { delimiter, newline: '\n' })
  if (errors[0])
    throw new SyntaxError(`Row ${(errors[0].row ?? 0) + 1} of the CSV has a quote that is not closed properly.`)
  if (!header) return data

  const names = data.shift() ?? []
  if (!options.delimiter && names.length === 1 && /[\t;]/.test(names[0] as string)) {
    throw new SyntaxError('The header of the CSV has a tab or a semicolon, and no comma. Give its delimiter.')
  }
  const advice = 'With { header: false } each row is an array.'
  if (new Set(names).size < names.length) throw new SyntaxError(`The CSV has two columns of one name. ${advice}`)
  const blank = Object.fromEntries(names.map((name) => [name, '']))
  return data.map((row, at) => {
    if (row.length !== names.length) {
      throw new SyntaxError(
        `Row ${at + 2} of the CSV has ${row.length} fields, and its header ${names.length}. ${advice}`,
      )
    }
    const record = { ...blank }
    for (let column = 0; column < row.length; column++) record[names[column] as string] = row[column] as string
    return record
  })
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toISOString()
  if (typeof value !== 'object') return `${value ?? ''}`
  return value
    ? JSON.stringify(value instanceof Set ? [...value] : value instanceof Map ? Object.fromEntries(value) : value)
    : ''
}

/** Objects get a header with every key that any of them has. */
function toCsv(rows: Record<string, unknown>[] | unknown[][], options: CsvOptions = {}): string {
  const { delimiter, header } = checked(options)
  const isRecord = (row: unknown): boolean => Object.prototype.toString.call(row) === '[object Object]'
  if (!Array.isArray(rows) || !(rows.every(Array.isArray) || rows.every(isRecord))) {
    throw new TypeError('sdk.toCsv takes an array of objects, or an array of arrays.')
  }
  let table = rows as unknown[][]
  if (isRecord(rows[0])) {
    const records = rows as Record<string, unknown>[]
    const names = [...new Set(records.flatMap((row) => Object.keys(row)))]
    table = records.map((row) => names.map((name) => (Object.hasOwn(row, name) ? row[name] : '')))
    if (header) table.unshift(names)
  }
  // A lone empty field is quoted, or its row would be a blank line.
  const quotes = table.some((row) => row.length === 1) && ((value: string) => value === '')
  const texts = table.map((row) => Array.from(row, textOf))
  return table.length ? `${Papa.unparse(texts, { delimiter, quotes })}\r\n` : ''
}

export default { parseCsv, toCsv }
