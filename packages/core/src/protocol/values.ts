/** The value rule, for both directions: what each kind of value becomes when it crosses. */

import { apply, getPrototypeOf, hasOwn, isArray, keys, list, slice, stringify, table, unbind } from './primordials.ts'
import type { Table } from './tables.ts'
import type { PlainCell } from './tabulate.ts'

export const MAX_VALUE_DEPTH = 500

/** A value that the rule cannot carry. The message names its path. */
export class SerializationError extends TypeError {
  override name = 'SerializationError'
}

export type Key = string | number
export type Fields = Record<Key, unknown>

/** Where a walk is, and what it has found. */
interface Walk {
  root: string
  /** Describe what cannot cross, where it would otherwise be an error. */
  lenient: boolean
  /** A script gave every object or array a `toJSON`, which must not get the last word. */
  tampered: boolean
  path: Key[]
  ancestors: unknown[]
  bytePaths: string
  tabulate?: Tabulate
  tablePaths: string
  toBase64(bytes: Uint8Array): string
}

export type Tabulate = (rows: unknown[], plainCell: PlainCell) => Table | undefined

const Bytes = Uint8Array
const { isView } = ArrayBuffer
const toText = String
const objectPrototype = Object.prototype
const tagOf = unbind(Object.prototype.toString)
const timeOf = unbind(Date.prototype.getTime)
const toISOString = unbind(Date.prototype.toISOString)
const eachOfMap = unbind(Map.prototype.forEach)
const eachOfSet = unbind(Set.prototype.forEach)
const inheritedToJSON = (sample: object): unknown => (sample as Fields).toJSON

function refuse(walk: Walk, depth: number, what: string, advice: string): string {
  if (walk.lenient) return `[${what}]`
  let path = walk.root
  for (let level = 0; level < depth && level < 20; level++) {
    const key = walk.path[level]
    path += typeof key === 'number' ? `[${key}]` : `.${key}`
  }
  throw new SerializationError(`${path} cannot be sent as data (${what}). ${advice}`)
}

function pathOf(walk: Walk, depth: number): string {
  let path = ''
  for (let level = 0; level < depth; level++) path += `${level ? ',' : ''}${stringify(walk.path[level])}`
  return `[${path}]`
}

/** Gives a value that `stringify` will write faithfully. What needs no change is not copied. */
function plain(value: unknown, walk: Walk, depth: number): unknown {
  switch (typeof value) {
    case 'number':
      return value - value === 0 ? value : toText(value)
    case 'bigint':
      return toText(value)
    case 'function':
      return refuse(walk, depth, 'function', 'Call it, or leave it out.')
    case 'symbol':
      return refuse(walk, depth, 'symbol', 'Use a string.')
    case 'object':
      return value === null ? null : plainObject(value as Fields, walk, depth)
    default:
      return value
  }
}

function plainObject(value: Fields, walk: Walk, depth: number): unknown {
  if (depth > MAX_VALUE_DEPTH) return refuse(walk, depth, `over ${MAX_VALUE_DEPTH} levels deep`, 'Flatten it.')
  for (let level = 0; level < depth; level++) {
    if (walk.ancestors[level] === value) return refuse(walk, depth, 'circular', 'It contains itself: break the cycle.')
  }
  walk.ancestors[depth] = value

  if (typeof value.toJSON !== 'function') {
    if (isArray(value))
      return (walk.tabulate && plainTable(value, walk, depth)) ?? plainItems(value, walk, depth, walk.tampered)
    if (getPrototypeOf(value) === objectPrototype) return plainFields(value, walk, depth, walk.tampered)
  }
  return plainInstance(value, walk, depth, true)
}

function plainItems(items: ArrayLike<unknown>, walk: Walk, depth: number, mustCopy: boolean): unknown {
  let copy = mustCopy ? list<unknown>() : undefined
  for (let index = 0; index < items.length; index++) {
    const item = items[index]
    walk.path[depth] = index
    const changed = plain(item, walk, depth + 1)
    if (changed !== item && !copy) {
      copy = list()
      for (let earlier = 0; earlier < index; earlier++) copy[earlier] = items[earlier]
    }
    if (copy) copy[index] = changed
  }
  return copy ?? items
}

function plainTable(rows: unknown[], walk: Walk, depth: number): Table | undefined {
  const { tabulate, bytePaths } = walk
  // What is within a table is never a table itself.
  walk.tabulate = undefined
  const packed = tabulate?.(rows, (cell, index, key) => {
    walk.path[depth] = index
    walk.path[depth + 1] = key
    walk.ancestors[depth + 1] = rows[index]
    return plain(cell, walk, depth + 2)
  })
  walk.tabulate = tabulate
  if (packed) walk.tablePaths += `,${pathOf(walk, depth)}`
  else walk.bytePaths = bytePaths
  return packed
}

function plainFields(fields: Fields, walk: Walk, depth: number, mustCopy: boolean): unknown {
  const names = keys(fields)
  let copy = mustCopy ? table<unknown>() : undefined
  for (let index = 0; index < names.length; index++) {
    const name = names[index] as string
    const field = fields[name]
    walk.path[depth] = name
    const changed = typeof field === 'string' ? field : plain(field, walk, depth + 1)
    if (changed !== field && !copy) {
      copy = table()
      for (let earlier = 0; earlier < index; earlier++)
        copy[names[earlier] as string] = fields[names[earlier] as string]
    }
    if (copy) copy[name] = changed
  }
  return copy ?? fields
}

function plainBytes(bytes: Uint8Array, walk: Walk, depth: number): string {
  if (walk.lenient) return `[${bytes.length} bytes]`
  walk.bytePaths += `,${pathOf(walk, depth)}`
  return walk.toBase64(bytes)
}

function plainMap(map: Fields, walk: Walk, depth: number): unknown {
  const fields = table<unknown>()
  let problem: string | undefined
  eachOfMap(map, (item, key) => {
    const simple = tagOf(key) === '[object Date]' ? plainInstance(key, walk, depth, true) : key
    const name = toText(simple)
    if (typeof simple === 'function' || (typeof simple === 'object' && simple))
      problem = 'a Map with an object for a key'
    else if (hasOwn(fields, name)) problem = `a Map with two keys that both become ${stringify(name)}`
    fields[name] = item
  })
  if (problem) return refuse(walk, depth, problem, 'Send its entries instead: [...map].')
  return plainFields(fields, walk, depth, false)
}

/** Tags are compared, where `instanceof` would miss a value from another realm. */
function plainInstance(value: Fields, walk: Walk, depth: number, honourToJSON: boolean): unknown {
  const tag = slice(tagOf(value), 8, -1)
  if (tag === 'ArrayBuffer') return plainBytes(new Bytes(value as unknown as ArrayBuffer), walk, depth)
  if (isView(value)) {
    if (tag !== 'Uint8Array' && tag !== 'DataView') return plainItems(value as never, walk, depth, true)
    return plainBytes(new Bytes(value.buffer, value.byteOffset, value.byteLength), walk, depth)
  }
  if (tag === 'Date') return timeOf(value) - timeOf(value) === 0 ? toISOString(value) : 'Invalid Date'

  const { toJSON } = value
  if (
    honourToJSON &&
    typeof toJSON === 'function' &&
    toJSON !== inheritedToJSON([]) &&
    toJSON !== inheritedToJSON({})
  ) {
    const json = apply(toJSON, value, [depth ? toText(walk.path[depth - 1]) : ''])
    return typeof json === 'object' && json ? plainInstance(json, walk, depth, false) : plain(json, walk, depth)
  }

  if (isArray(value)) return plainItems(value, walk, depth, true)
  if (tag === 'Map') return plainMap(value, walk, depth)
  if (tag === 'Set') {
    const items = list<unknown>()
    eachOfSet(value, (item) => {
      items[items.length] = item
    })
    return plainItems(items, walk, depth, false)
  }
  if (tag === 'Error' || tag === 'DOMException') {
    return plainFields({ name: toText(value.name), message: toText(value.message) }, walk, depth, true)
  }
  if (tag === 'RegExp' || tag === 'URLSearchParams') return toText(value)
  if (tag === 'Number' || tag === 'String' || tag === 'Boolean' || tag === 'BigInt') {
    return plain(value.valueOf(), walk, depth)
  }
  if (tag === 'Promise' || typeof value.then === 'function') {
    return refuse(walk, depth, 'promise', 'Add await, or await Promise.all(…) for a list of them.')
  }
  if (typeof value.next === 'function') return refuse(walk, depth, 'iterator', 'Spread it into an array: [...it].')

  const prototype = getPrototypeOf(value)
  const isLiteral = tag === 'Object' && (prototype === null || getPrototypeOf(prototype) === null)
  if (isLiteral || keys(value).length > 0) return plainFields(value, walk, depth, true)
  return refuse(walk, depth, tag === 'Object' ? 'an instance with no public fields' : tag, 'Copy out the data.')
}

/** The JSON of a value, and the paths of its bytes and its tables, each list with a comma before every path. */
export function toJson(value: unknown, how: Pick<Walk, 'root' | 'lenient' | 'tabulate' | 'toBase64'>) {
  const tampered = inheritedToJSON([]) !== undefined
  const { root, lenient, tabulate, toBase64 } = how
  const walk: Walk = {
    root,
    lenient,
    tabulate,
    toBase64,
    tampered,
    path: list(),
    ancestors: list(),
    bytePaths: '',
    tablePaths: '',
  }
  const json: string = stringify(plain(value, walk, 0)) ?? ''
  return { json, bytePaths: walk.bytePaths, tablePaths: walk.tablePaths }
}
