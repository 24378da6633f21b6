/** Tells a field's name from a key that is data, such as an id, an address or a date. Where in doubt, it is data. */
import { hasFieldWord } from './field-words.ts'

/** The words with a digit that names have. Any other digit makes a key an id. */
const NUMBERED =
  /(?:address|line|street|level|sha|md|ipv|utf|base|oauth|iso|alpha|int)_?\d{1,4}|^(?:s3|ec2|e164|i18n|p\d\d)(?![a-z\d])/gi
const WORDS = /^[_$@]{0,2}[A-Za-z]+(?:[_-][A-Za-z]+)*$/
/** As in `cus_NffrFeUf`, `xKqZwT`, `bcdfgh` and `deadbeef`. */
const RANDOM = /[a-z][_-][A-Za-z]*[a-z][A-Z]|(?:[A-Z][a-z]?){3}[A-Z][a-z](?![a-z])|[^aeiouy_A-Z-]{6}|^[a-f]{8,}$/

export function isFieldName(key: string): boolean {
  if (key.length > 64) return false
  const words = key.replace(NUMBERED, 'a')
  return WORDS.test(words) && !RANDOM.test(words)
}

const MAX_FIELDS = 150
const MAX_ALIKE_SCALARS = 30
const MIN_ALIKE_OBJECTS = 3

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** As in `byOwner` and `userMap`. */
const GROUPING = /^(?:by|per)(?:[A-Z_-]|$)|[a-z](?:By|Per)[A-Z]|_(?:by|per)_|(?:[a-z]Map|_map|[a-z]Lookup|_lookup)$/
/** Under these, keys are the names of people or things. */
const ROSTER =
  /(?:user|owner|member|author|account|customer|employee|player|contact|patient|team|balance|score|vote|role|host|label|tag|dependencie|salarie)s$|people$/i
/** A list's wrapper may stand there too. */
const ENVELOPE = /^(?:nodes|edges|items|data|results|href|url|count|total.*)$/i

/** As in `{ kim: { login: 'kim' } }`, or in rows that are grouped by one of their fields. */
function namesItself(key: string, value: unknown): boolean {
  const row = Array.isArray(value) ? value[0] : value
  if (!isObject(row)) return false
  const isKey = (field: string): boolean =>
    typeof row[field] === 'string' && row[field].toLowerCase() === key.toLowerCase()
  // `{ user: { type: 'User' } }` is a field.
  return Object.keys(row)
    .slice(0, MAX_ALIKE_SCALARS)
    .some((field) => !/type|kind|^object$/i.test(field) && isKey(field))
}

/** Whether values have the same fields, or are lists of rows that do. */
function haveOneOutline(values: unknown[]): boolean {
  const rows = values.slice(0, MIN_ALIKE_OBJECTS + 1).map((value) => (Array.isArray(value) ? value[0] : value))
  return rows.every(isObject) && new Set(rows.map((row) => Object.keys(row).sort().join())).size === 1
}

/**
 * Whether all of an object's keys are data, although each may look like a name, as people's do.
 * @param label The key that it stands under.
 */
export function isKeyedByData(object: Record<string, unknown>, keys: string[], label: string): boolean {
  if (keys.length > MAX_FIELDS || GROUPING.test(label)) return true
  const all = keys.map((key) => object[key])
  // A wide row is often all texts and nulls.
  const values = all.some((value) => typeof value === 'string') ? all : all.filter((value) => value !== null)
  const [first] = values
  const isAlike = values.every((value) => typeof value === typeof first && isObject(value) === isObject(first))
  const data = keys.length - keys.filter(isFieldName).length
  if (data && (isAlike || data * 2 >= keys.length)) return true
  if (!isAlike || !values.length) return false
  if (values.length > MAX_ALIKE_SCALARS || keys.every((key) => /^[A-Z]{2,4}$/.test(key))) return true
  if (ROSTER.test(label) && !keys.some((key) => ENVELOPE.test(key))) return true
  if (typeof first === 'number') return keys.every((key) => /^[A-Z][a-z]+$/.test(key) && !ENVELOPE.test(key))
  const key = keys[all.indexOf(first)] as string
  return namesItself(key, first) || (values.length >= MIN_ALIKE_OBJECTS && haveOneOutline(values))
}

/**
 * For a shape that other sessions see. Nothing tells `{ kim: 1 }` from `{ heft: 1 }`, so in what may be a map (it has
 * no id or name) a key must show that it is a field: by a usual word, or as a list's plural.
 */
export function sureFields(object: Record<string, unknown>, keys: string[], names: string[]): string[] {
  if (keys.some((key) => /^(?:_?id|name|title)$/i.test(key))) return names
  const isList = (key: string): boolean => keys.length === 1 && Array.isArray(object[key]) && /^[a-z].*s$/.test(key)
  return names.filter((key) => hasFieldWord(key) || isList(key))
}
