import type { StandardSchemaV1 } from '@standard-schema/spec'
import { type Awaitable, andThen } from '../base/awaitable.ts'
import { toJsonSchema } from './json-schema.ts'
import { readSchema } from './read-schema.ts'
import { asPlain, isAiSdkSchema, isStandard, unwrap } from './schema-kinds.ts'
import type { JsonSchema, Schema } from './types.ts'
import { fail, type Issue, MAX_ISSUES, Pass, Undecided, writeIssue } from './validate/check.ts'
import { compile } from './validate/compile.ts'
import { loadEngines, NEEDS_ENGINES } from './validate/patterns.ts'
import { reviveInput } from './validate/revive.ts'

export type Validated = { value: unknown } | { problem: string }

const describe = (issues: readonly Issue[]): Validated => ({
  problem:
    [...new Set(issues.slice(0, MAX_ISSUES).map(writeIssue))].join('; ') +
    (issues.length > MAX_ISSUES ? '; and more' : ''),
})

/**
 * Synchronous, and so only for a schema with no `pattern`.
 * @param asJson Applies the value rule. It is called only if the check meets something that the rule would change.
 */
export function validateJson(schema: JsonSchema, value: unknown, asJson?: (raw: unknown) => unknown): Validated {
  const check = compile(readSchema(schema))
  const quick = new Pass(false)
  try {
    const issues = check(value, quick)
    if (!asJson || !quick.metOther) return issues ? describe(check(value, new Pass(true)) ?? issues) : { value }
  } catch (thrown) {
    if (thrown instanceof Undecided) return describe(fail(thrown.message))
    if (!(thrown instanceof RangeError)) throw thrown
    if (!asJson) return { problem: 'It is nested too deeply to check.' }
  }
  const checked = validateJson(schema, asJson(value))
  return 'value' in checked ? { value } : checked
}

function withPatterns<T>(work: () => T): Awaitable<T> {
  try {
    return work()
  } catch (thrown) {
    if (thrown !== NEEDS_ENGINES) throw thrown
    return loadEngines().then(work)
  }
}

function fromStandard(result: StandardSchemaV1.Result<unknown>): Validated {
  if (!result.issues) return { value: result.value }
  const pathOf = ({ path = [] }: StandardSchemaV1.Issue): string[] =>
    Array.from(path, (step) => String(typeof step === 'object' ? step.key : step))
  const issues = Array.from(result.issues).slice(0, MAX_ISSUES + 1)
  return describe(issues.map((issue) => ({ path: pathOf(issue), message: issue.message })))
}

/** @param asJson Gives the value as plain JSON Schema should see it. */
export function validate(given: Schema, value: unknown, asJson?: (raw: unknown) => unknown): Awaitable<Validated> {
  const schema = unwrap(given)
  if (isStandard(schema)) return andThen(schema['~standard'].validate(value), fromStandard)
  if (isAiSdkSchema(schema) && schema.validate) {
    return andThen(schema.validate(value), (result) =>
      result.success ? { value: result.value } : describe([{ path: [], message: `${result.error?.message}` }]),
    )
  }
  const check = (json: JsonSchema): Awaitable<Validated> => withPatterns(() => validateJson(json, value, asJson))
  return isAiSdkSchema(schema) ? andThen(schema.jsonSchema, check) : check(asPlain(schema))
}

/** Validates what a script sent. A schema that wants a Date, a BigInt, a Set or a Map gets one, made from its JSON. */
export function validateInput(schema: Schema, input: unknown): Awaitable<Validated> {
  if (!isStandard(unwrap(schema))) return validate(schema, input)
  const revived = withPatterns(() => reviveInput(readSchema(toJsonSchema(schema, 'input')), input))
  return andThen(revived, (value) => validate(schema, value))
}
