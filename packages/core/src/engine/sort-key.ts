/** The printable characters of ASCII that come before the digits and letters in en-US, in their order. */
const PUNCTUATION = ' _-,;:!?.\'"()[]{}@*/\\&#%`^+<=>|~$'

/**
 * Text without its accents and case, which only break ties. Two keys that differ are in the order, by code unit, that
 * en-US gives their texts. Text that has anything but ASCII and accents gets an empty key, which says nothing.
 */
export function sortKey(text: string): string {
  const bare = text.normalize('NFD').replace(/[\u0300-\u0362]/g, '')
  if (/[^ -~]/.test(bare)) return ''
  return bare.toLowerCase().replace(/[^a-z0-9]/g, (mark) => String.fromCharCode(PUNCTUATION.indexOf(mark)))
}
