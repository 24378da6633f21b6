import type { StandardJSONSchemaV1 } from '@standard-schema/spec'
import { toJSONSchema } from 'zod/v4/core'
import { zodToJsonSchema } from 'zod-to-json-schema'
import { isAiSdkSchema, isStandard, type JsonSchema, type Schema, unwrap } from './schema.ts'

/** The JSON Schema of what a schema takes (`input`) or gives (`output`). One that cannot say allows anything. */
export function toJsonSchema(given: Schema, io: 'input' | 'output'): JsonSchema {
  const schema = unwrap(given)
  if (isAiSdkSchema(schema)) return 'then' in schema.jsonSchema ? {} : schema.jsonSchema
  if (!isStandard(schema)) return schema
  if ('_zod' in schema) return toJSONSchema(schema as never, { io, unrepresentable: 'any' })
  if (schema['~standard'].vendor === 'zod') return zodToJsonSchema(schema as never, { pipeStrategy: io })
  const { jsonSchema } = schema['~standard'] as Partial<StandardJSONSchemaV1.Props>
  return jsonSchema?.[io]({ target: 'draft-2020-12' }) ?? {}
}
