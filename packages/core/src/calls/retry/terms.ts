/** What the text of a payload tells of the call that it belongs to, when nothing is known of the tool. */
import { decode } from '../../protocol/host-values.ts'

export interface Terms {
  /** The keys and words that the script itself spells out. They say what is done. */
  wording: string
  /** The other words, and the numbers. They say to what it is done. */
  data: string[]
  /** Each key with its value or, in a longer text, with each value that it holds. */
  fields: string[]
  /** Those values, without their keys. */
  values: string[]
}

/** An id, a number or an address stays whole. */
export const valuesIn = (text: string): string[] => text.match(/[\p{L}\p{N}_.@-]+/gu) ?? []

const wordsOf = (text: string): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? []

export function* leavesOf(value: unknown, key = ''): Generator<[key: string, text: string]> {
  if (typeof value !== 'object' || !value) yield [key, `${value ?? ''}`]
  else if (Array.isArray(value)) for (const item of value) yield* leavesOf(item, key)
  else if (!(value instanceof Uint8Array))
    for (const [name, field] of Object.entries(value)) yield* leavesOf(field, name)
}

export const valuesOf = (value: unknown): string[] => [...leavesOf(value)].flatMap(([, text]) => valuesIn(text))

/** Gives a function that reads the payloads of one script. */
export function termsFor(source: string): (payload: string) => Terms {
  // Python spells its booleans in another case.
  const spelt = new Set(wordsOf(source.toLowerCase()).filter((word) => !/^\d/.test(word)))
  const isSpelt = (word: string): boolean => spelt.has(word.toLowerCase())
  return (payload) => {
    const leaves = [...leavesOf(decode(payload))]
    const words = leaves.flatMap(([, text]) => wordsOf(text))
    return {
      wording: [...new Set([...leaves.flatMap(([key]) => wordsOf(key)), ...words].filter(isSpelt))].sort().join(),
      data: words.filter((word) => !isSpelt(word)),
      fields: [...new Set(leaves.flatMap(([key, text]) => valuesIn(text).map((value) => `${key}=${value}`)))],
      values: leaves.flatMap(([, text]) => valuesIn(text)),
    }
  }
}
