/**
 * Whether a call rests on a stand-in is found by running the script again with other stand-ins. These functions make them.
 */
import { decode, payloadOf } from '../../protocol/host-values.ts'

type Change = (leaf: unknown) => unknown

/** Names that a script reads to see whether a call failed, or that the language itself looks for. */
const SPECIAL = /^(?:then|err|errors?|failed|to[A-Z]\w*|valueOf|constructor|__\w*)$/
const MAX_WORDS = 200

function changeLeaves(value: unknown, change: Change): unknown {
  if (Array.isArray(value)) return value.map((item) => changeLeaves(item, change))
  if (typeof value !== 'object' || !value || value instanceof Uint8Array) return change(value)
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, changeLeaves(field, change)]))
}

function cached(disguise: (payload: string) => unknown): (payload: string) => string {
  const made = new Map<string, string>()
  return (payload) => {
    if (!made.has(payload)) made.set(payload, payloadOf(disguise(payload)))
    return made.get(payload) as string
  }
}

/** Changes each text and number. An output of unknown shape gets a field for each word of the script, whichever it reads. */
export function withOtherValues(source: string): (payload: string) => string {
  const change: Change = (leaf) => (typeof leaf === 'string' ? `${leaf}x` : typeof leaf === 'number' ? leaf + 1 : leaf)
  return cached((payload) => {
    if (payload !== '{}') return changeLeaves(decode(payload), change)
    const words = [...new Set(source.match(/[A-Za-z_]\w{0,40}/g))].filter((word) => !SPECIAL.test(word))
    return Object.fromEntries(words.slice(0, MAX_WORDS).map((word) => [word, 'x']))
  })
}

/** Changes these ids alone. A number moves far, since its neighbours are likely to be ids too. */
export function withOtherIds(ids: Set<string>): (payload: string) => string {
  const change: Change = (leaf) => {
    if (typeof leaf === 'string' && ids.has(leaf)) return `${leaf}x`
    return typeof leaf === 'number' && ids.has(`${leaf}`) ? leaf + 1e6 : leaf
  }
  return cached((payload) => changeLeaves(decode(payload), change))
}

export const withOtherFlags = (): ((payload: string) => string) =>
  cached((payload) => changeLeaves(decode(payload), (leaf) => (typeof leaf === 'boolean' ? !leaf : leaf)))
