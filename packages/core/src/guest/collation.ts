/** A sort compares each string many times, so the guest asks once for its key (see `engine/sort-key.ts`), and keeps it. */
import { serve } from './engine.ts'

/** The keys count against the script's memory. Once they have taken this many bytes, other strings go without. */
let room = 2 * 2 ** 20
const BYTES_PER_ENTRY = 64

// Not `table()`: this loads late, when a script may have patched `Object.create`.
const keys: Record<string, string | null> = { __proto__: null }

function askForKey(text: string): string {
  const bytes = BYTES_PER_ENTRY + 3 * text.length
  if (bytes > room) return ''
  room -= bytes
  keys[text] = serve<string>('sortKey', text)
  return keys[text]
}

/** Compares as en-US does with no options. */
export function compareInEnglish(a: string, b: string): number {
  if (a === b) return 0
  const first = keys[a] ?? askForKey(a)
  const second = keys[b] ?? askForKey(b)
  if (!first || !second || first === second) return serve('compare', '["Collator"]', a, b)
  return first < second ? -1 : 1
}
