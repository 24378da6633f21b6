import type { StandardSchemaV1 } from '@standard-schema/spec'
import type { Awaitable } from '../../base/awaitable.ts'
import { validate } from '../../schema/schema.ts'
import { isStandard, unwrap } from '../../schema/schema-kinds.ts'
import type { Schema } from '../../schema/types.ts'
import type { AnyTool } from '../tool.ts'

/** A schema that is declared as the given one is, but finds its issues another way, and changes no value. */
export function checkedBy(
  given: Schema,
  issuesIn: (value: unknown, schema: StandardSchemaV1) => Awaitable<unknown>,
): Schema {
  const schema = unwrap(given)
  if (!isStandard(schema)) return schema
  const check = async (value: unknown): Promise<object> => ({ value, issues: await issuesIn(value, schema) })
  const standard = Object.create(schema['~standard'], { validate: { value: check } })
  return Object.create(schema, { '~standard': { value: standard } })
}

/**
 * For a tool that parses its own input. It must get that unparsed, or a transform from dollars to cents would run
 * twice. Its rule for approval still sees the parsed input, with its defaults.
 */
export function selfParsing(
  schema: Schema | undefined,
  rule: boolean | ((input: unknown, options: { context: unknown }) => Awaitable<boolean>) | undefined,
): Pick<AnyTool, 'inputSchema' | 'needsApproval'> {
  const inputSchema = schema && checkedBy(schema, async (value, own) => (await own['~standard'].validate(value)).issues)
  if (!schema || typeof rule !== 'function') return { inputSchema, needsApproval: rule }
  return {
    inputSchema,
    async needsApproval(input, options) {
      const parsed = await validate(schema, input)
      return 'value' in parsed ? rule(parsed.value, options) : true
    },
  }
}
