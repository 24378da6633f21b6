/** An item is an entry of a list that a read gave. A write is for it if it holds a value that no other entry has. */
import type { Call } from '../../log/call.ts'
import { decode } from '../../protocol/host-values.ts'
import { valuesIn, valuesOf } from './terms.ts'

export interface Item {
  /** The same for all the pages of one list, and not for two queries through one tool. */
  list: string
}

/** Reads are sorted on the host's thread. Past this size no item is known, and the order of the writes decides alone. */
const MAX_BYTES = 2 * 1024 * 1024

/** The entries of the outermost lists, each with the path to its list. */
function* entriesOf(value: unknown, path: string): Generator<[path: string, entry: unknown]> {
  if (Array.isArray(value)) for (const entry of value) yield [path, entry]
  else if (typeof value === 'object' && value && !(value instanceof Uint8Array))
    for (const [key, field] of Object.entries(value)) yield* entriesOf(field, `${path} ${key}`)
}

/** For each list, the item that has each value. It is absent where several do. */
function ownersIn(reads: Call[], spelt: Set<string>): Map<string, Item | undefined>[] {
  const lists = new Map<string, Map<string, Item | undefined>>()
  const seen = new Set<string>()
  for (const { tool, input, answer } of reads) {
    if (!answer || answer.error) continue
    const query = valuesOf(decode(input)).filter((value) => spelt.has(value) && !/^\d/.test(value))
    for (const [list, entry] of entriesOf(decode(answer.payload), [tool, ...query].join())) {
      const values = [...new Set(valuesOf(entry))]
      const identity = `${list} ${values}`
      if (seen.has(identity)) continue
      seen.add(identity)
      const [item, owners] = [{ list }, lists.get(list) ?? new Map()]
      lists.set(list, owners)
      for (const value of values) owners.set(value, owners.has(value) ? undefined : item)
    }
  }
  return [...lists.values()]
}

/** Gives a function that is shown the values in each write's input and answer, in the script's order, and gives its items. */
export function itemFinder(reads: Call[], source: string): (sent: string[], answered: string[]) => Item[] {
  const spelt = new Set(valuesIn(source))
  const byValue = new Map<string, Item[]>()
  const bytes = reads.reduce((sum, read) => sum + (read.bytes ?? 0), 0)
  for (const owners of bytes > MAX_BYTES ? [] : ownersIn(reads, spelt))
    for (const [value, item] of owners) if (item) byValue.set(value, [...(byValue.get(value) ?? []), item])
  // What the script spells out may be in one entry by chance.
  for (const value of spelt) byValue.set(value, [])
  return (sent, answered) => {
    const items = [...new Set(sent.flatMap((value) => byValue.get(value) ?? []))]
    for (const value of sent) if (!byValue.has(value)) byValue.set(value, [])
    // An id that a write gave out, such as an invoice's, stands for that write's items.
    for (const value of answered) if (!byValue.has(value)) byValue.set(value, items)
    return items
  }
}
