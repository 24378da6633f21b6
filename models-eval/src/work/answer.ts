/** A right answer. An array's order counts, and a set's does not. */
export type Gold = string | number | Gold[] | Set<string> | { [key: string]: Gold }

/** The last JSON object in a model's text that has all these fields, fenced or not. */
export function lastObjectIn(text: string, fields: string[]): Record<string, unknown> | undefined {
  const open: number[] = []
  const spans: [number, number][] = []
  // A JSON string is passed over, so that the braces in it do not count.
  for (const { 0: token, index } of text.matchAll(/"(?<=[{[,:]\s*")(?:[^"\\\n]|\\.)*"(?=\s*[}\],:])|[{}]/g)) {
    if (token === '{') open.push(index)
    else if (token === '}' && open.length) spans.push([open.pop() as number, index + 1])
  }
  for (const span of spans.reverse()) {
    try {
      const object = JSON.parse(text.slice(...span))
      if (fields.every((field) => field in object)) return object
    } catch {
      // Prose and code have braces too.
    }
  }
  return undefined
}

const fold = (text: string): string => text.trim().toLowerCase()

/** Forgives the case of a string and quotes around a number, and nothing else. */
export function matches(gold: Gold, given: unknown): boolean {
  if (typeof gold === 'number') return given === gold || given === String(gold)
  if (typeof gold === 'string') return typeof given === 'string' && fold(given) === fold(gold)
  if (gold instanceof Set) {
    if (!Array.isArray(given) || given.length !== gold.size) return false
    return [...gold].every((member) => given.some((each) => matches(member, each)))
  }
  if (typeof given !== 'object' || !given || Array.isArray(gold) !== Array.isArray(given)) return false
  const [wanted, found] = [Object.entries(gold), Object.entries(given)]
  return (
    wanted.length === found.length &&
    wanted.every(([key, value]) => found.some(([name, each]) => matches(key, name) && matches(value, each)))
  )
}

export const goldAsJson = (gold: Gold): string =>
  JSON.stringify(gold, (_, value) => (value instanceof Set ? [...value] : value))
