/**
 * A payload is a value's JSON, or nothing at all for `undefined`. If the value held bytes, they stand in the JSON as base64,
 * and a tab and a list of their paths follow: so no user's key can be taken for a tag. A tool's output may end in a second
 * such list, of its tables.
 */
import type { Base64 } from './base64.ts'
import { hasOwn, indexOf, parse, slice } from './primordials.ts'
import type { Table } from './tables.ts'
import { type Fields, type Key, SerializationError, type Tabulate, toJson } from './values.ts'

/** Replaces what each path leads to, from `holder.value`. */
function restore(holder: Fields, pathsJson: string, change: (found: never) => unknown): void {
  const paths: Key[][] = parse(pathsJson)
  for (let index = 0; index < paths.length; index++) {
    const path = paths[index] as Key[]
    let parent = holder
    let key: Key = 'value'
    for (let level = 0; level < path.length; level++) {
      parent = parent[key] as Fields
      key = path[level] as Key
      if (!hasOwn(parent, key)) throw new SerializationError('A path in a payload leads nowhere.')
    }
    parent[key] = change(parent[key] as never)
  }
}

export interface Codec {
  /** @param root What to call the value in an error, such as `result`. */
  encode(value: unknown, root: string, tabulate?: Tabulate): string
  /** JSON for people to read. What cannot cross is described, so this throws only if a getter does. */
  show(value: unknown): string
  decode(payload: string): unknown
}

/** What host and guest each do in their own way. */
interface Platform extends Base64 {
  fromTable(table: Table): unknown[]
}

export function createCodec({ toBase64, fromBase64, fromTable }: Platform): Codec {
  function write(value: unknown, root: string, lenient: boolean, tabulate?: Tabulate): string {
    const { json, bytePaths, tablePaths } = toJson(value, { root, lenient, tabulate, toBase64 })
    if (!bytePaths && !tablePaths) return json
    return `${json}\t[${slice(bytePaths, 1)}]${tablePaths && `\t[${slice(tablePaths, 1)}]`}`
  }

  function decode(payload: string): unknown {
    if (payload === '') return undefined
    const bytesAt = indexOf(payload, '\t')
    if (bytesAt < 0) return parse(payload)

    const holder: Fields = { value: parse(slice(payload, 0, bytesAt)) }
    const tablesAt = indexOf(payload, '\t', bytesAt + 1)
    if (tablesAt > 0) restore(holder, slice(payload, tablesAt), fromTable)
    restore(holder, slice(payload, bytesAt, tablesAt > 0 ? tablesAt : undefined), fromBase64)
    return holder.value
  }

  return {
    encode: (value, root, tabulate) => write(value, root, false, tabulate),
    show: (value) => write(value, '', true),
    decode,
  }
}
