// biome-ignore-all lint/suspicious/noExplicitAny: plain JSON Schema carries no static type
import { type Schema as PlainSchema, Validator } from '@cfworker/json-schema'
import type { StandardSchemaV1 } from '@standard-schema/spec'

/** zod 3 or 4, any Standard Schema, the AI SDK's `jsonSchema()`, or plain JSON Schema. */
export type Schema = object
export type JsonSchema = Record<string, any>
export type TypedSchema<T> = StandardSchemaV1<unknown, T> | (Schema & { '~standard'?: never })

export type OutputOf<S> = S extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<S>
  : S extends { _type: infer T }
    ? T
    : any
export type InputOf<S> = S extends StandardSchemaV1 ? StandardSchemaV1.InferInput<S> : OutputOf<S>

export type Validated = { value: unknown } | { problem: string }

interface AiSdkSchema {
  jsonSchema: JsonSchema | PromiseLike<JsonSchema>
  validate?(value: unknown): PromiseLike<{ success: boolean; value?: unknown; error?: Error }>
}

const AI_SDK_SCHEMA = Symbol.for('vercel.ai.schema')
const MAX_ISSUES = 5

export const isStandard = (schema: Schema): schema is StandardSchemaV1 => '~standard' in schema
export const isAiSdkSchema = (schema: Schema): schema is AiSdkSchema => AI_SDK_SCHEMA in schema

/** The AI SDK also takes a function that makes the schema. */
export const unwrap = (schema: Schema): Schema =>
  typeof schema === 'function' && !isStandard(schema) ? schema() : schema

const describe = (issues: [path: string, message: string][]): Validated => ({
  problem:
    issues
      .slice(0, MAX_ISSUES)
      .map(([path, message]) => `${path && `${path}: `}${message}`.slice(0, 500))
      .join('; ') + (issues.length > MAX_ISSUES ? `; and ${issues.length - MAX_ISSUES} more` : ''),
})

const validators = new WeakMap<object, Validator>()

export function validateJson(schema: JsonSchema, value: unknown): Validated {
  if (value === undefined) return Object.keys(schema).length ? { problem: 'There is no value.' } : { value }
  const validator =
    validators.get(schema) ?? new Validator(JSON.parse(JSON.stringify(schema)) as PlainSchema, '2020-12')
  validators.set(schema, validator)
  const { valid, errors } = validator.validate(value)
  if (valid) return { value }
  const innermost = errors.filter(
    (error, index) => !errors[index + 1]?.keywordLocation.startsWith(`${error.keywordLocation}/`),
  )
  return describe(innermost.map((error) => [error.instanceLocation.slice(2).replaceAll('/', '.'), error.error]))
}

/** @param asJson Gives the value as plain JSON Schema should see it. */
export async function validate(given: Schema, value: unknown, asJson = (raw: unknown) => raw): Promise<Validated> {
  const schema = unwrap(given)
  if (isStandard(schema)) {
    const result = await schema['~standard'].validate(value)
    if (!result.issues) return { value: result.value }
    const pathOf = ({ path = [] }: StandardSchemaV1.Issue): string =>
      Array.from(path, (step) => String(typeof step === 'object' ? step.key : step)).join('.')
    return describe(Array.from(result.issues, (issue) => [pathOf(issue), issue.message]))
  }
  if (!isAiSdkSchema(schema)) return validateJson(schema, asJson(value))
  if (!schema.validate) return validateJson(await schema.jsonSchema, asJson(value))
  const result = await schema.validate(value)
  return result.success ? { value: result.value } : describe([['', `${result.error?.message}`]])
}
