import { isPropertyName } from '../tools/names.ts'
import type { JsonSchema } from '../tools/schema.ts'

export const comment = (text: string): string => (text ? `/** ${text.replaceAll('*/', '*\\/')} */ ` : '')

function renderObject({ properties = {}, required = [], additionalProperties }: JsonSchema): string {
  const members = Object.entries<JsonSchema>(properties).map(
    ([key, schema]) =>
      `${comment(schema.description)}${isPropertyName(key) ? key : JSON.stringify(key)}${required.includes(key) ? '' : '?'}: ${renderType(schema)}`,
  )
  if (members.length) return `{ ${members.join('; ')} }`
  return typeof additionalProperties === 'object' ? `Record<string, ${renderType(additionalProperties)}>` : '{}'
}

/** A JSON Schema as a TypeScript type. */
export function renderType(schema: JsonSchema | undefined): string {
  if (!schema) return 'unknown'
  const values = schema.enum ?? ('const' in schema ? [schema.const] : undefined)
  if (values) return values.map((value: unknown) => JSON.stringify(value)).join(' | ')
  const arms =
    schema.anyOf ??
    schema.oneOf ??
    (Array.isArray(schema.type) ? schema.type.map((type: string) => ({ ...schema, type })) : undefined)
  if (arms) return arms.map(renderType).join(' | ')
  if (schema.type === 'array') return `Array<${renderType(schema.items)}>`
  if (schema.type === 'object') return renderObject(schema)
  return schema.type === 'integer' ? 'number' : (schema.type ?? 'unknown')
}
