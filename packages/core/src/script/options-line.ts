import { RunFailure } from '../run/failure.ts'

/** What a script may ask for on its first line, as `// @options: {…}`. */
export interface ScriptOptions {
  timeout_ms?: number
  max_output_tokens?: number
  retry_of?: string
}

const isPositive = (value: unknown): boolean => typeof value === 'number' && value > 0

const RULES: Record<string, [holds: (value: unknown) => boolean, expected: string]> = {
  timeout_ms: [isPositive, 'a positive number'],
  max_output_tokens: [isPositive, 'a positive number'],
  retry_of: [(value) => typeof value === 'string' && /^[\w-]{1,100}$/.test(value), 'the runId of a failed run'],
}

/**
 * Reads the options from the comments that open a script. They are looked for below the first line too, and a mistake
 * is an error: a `retry_of` that was silently missed would repeat writes.
 */
export function readOptionsLine(source: string): ScriptOptions {
  if (!source.includes('@options')) return {}
  const lines = source.split('\n')
  const index = lines.findIndex((line) => /^\s*(?:\/\/|#)\s*@options\b/.test(line))
  if (index < 0) return {}

  const refuse = (problem: string): never => {
    const message = `The @options line ${problem}. Write it as the first line: @options: {"timeout_ms": 60000}`
    throw new RunFailure('SYNTAX_ERROR', message, { line: index + 1, column: 1 })
  }
  const above = lines.slice(0, index)
  if (above.some((line) => line.includes('`'))) return {}
  if (!above.every((line) => /^\s*(?:\/\/|#|$)/.test(line))) refuse('comes after code')

  let options: unknown
  try {
    options = JSON.parse((lines[index] as string).replace(/^.*?@options\s*:?/, ''))
  } catch {
    refuse('is not valid JSON')
  }
  if (typeof options !== 'object' || !options || Array.isArray(options)) return refuse('is not a JSON object')
  for (const [name, value] of Object.entries(options)) {
    const rule = Object.hasOwn(RULES, name) ? RULES[name] : undefined
    if (!rule) refuse(`has an unknown option, ${JSON.stringify(name)} (there are ${Object.keys(RULES).join(', ')})`)
    else if (!rule[0](value)) refuse(`needs ${rule[1]} for ${name}`)
  }
  return options
}
