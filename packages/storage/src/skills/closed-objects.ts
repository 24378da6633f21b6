/** zod and Valibot strip the keys that an object does not list. JSON Schema cannot, so a saved schema refuses them. */
import type { JsonSchema } from '@errand/core'

const mapValues = (schemas: JsonSchema): JsonSchema =>
  Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, closed(schema)]))

/** @param isArm An arm of an intersection must let the other arms' keys through. */
function closed(schema: JsonSchema, isArm = false): JsonSchema {
  if (Array.isArray(schema)) return schema.map((each) => closed(each, isArm))
  if (typeof schema !== 'object') return schema
  const copy = { ...schema }
  for (const key of ['properties', '$defs', 'definitions']) if (copy[key]) copy[key] = mapValues(copy[key])
  for (const key of ['items', 'prefixItems', 'additionalItems', 'additionalProperties'])
    if (copy[key]) copy[key] = closed(copy[key])
  for (const key of ['anyOf', 'oneOf', 'allOf']) if (copy[key]) copy[key] = closed(copy[key], isArm || key === 'allOf')
  if (isArm) return copy
  if (copy.properties) copy.additionalProperties ??= false
  else if (copy.allOf?.length > 1 && !copy.type) copy.unevaluatedProperties = false
  return copy
}

/** @param given The schema that `json` was converted from. */
export function closeObjects(given: JsonSchema, json: JsonSchema): JsonSchema {
  const schema = typeof given === 'function' && !('~standard' in given) ? (given as () => JsonSchema)() : given
  const strips = schema._zod || schema._def || (schema.kind === 'schema' && schema['~standard']?.vendor === 'valibot')
  return strips ? closed(json) : json
}
