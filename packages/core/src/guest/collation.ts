/**
 * Orders most Latin text as en-US does, without asking the engine's host, since a sort compares each string many times.
 * Accents and case only break ties, so strings that differ in anything else are ordered by keys that have neither.
 */

/** The printable characters of ASCII that come before the digits and letters, in their order. */
const PUNCTUATION = ' _-,;:!?.\'"()[]{}@*/\\&#%`^+<=>|~$'
/** The keys count against the script's memory, so they stay within a few megabytes. */
const MAX_KEYS = 50_000
const MAX_CHARS = 100

const keys = new Map<string, string>()

/** Gives an empty key for text that is long, or has anything but ASCII and accents. */
function makeKey(text: string): string {
  if (text.length > MAX_CHARS) return ''
  const bare = text.normalize('NFD').replace(/[\u0300-\u0362]/g, '')
  const key = /[^ -~]/.test(bare)
    ? ''
    : bare.toLowerCase().replace(/[^a-z0-9]/g, (mark) => String.fromCharCode(PUNCTUATION.indexOf(mark)))
  if (keys.size === MAX_KEYS) keys.clear()
  keys.set(text, key)
  return key
}

/** Gives nothing where only a collator can tell. */
export function compareByKeys(a: string, b: string): number | undefined {
  if (a === b) return 0
  const first = keys.get(a) ?? makeKey(a)
  const second = keys.get(b) ?? makeKey(b)
  if (!first || !second || first === second) return undefined
  return first < second ? -1 : 1
}
