/** OpenAI's strict mode takes neither optional fields nor free-form records. Here they are nulls and lists of pairs. */
import type { JsonSchema } from '@errand/core'

export type StrictSchema = {
  type: 'object'
  properties: Record<string, JsonSchema>
  required: string[]
  additionalProperties: false
}

type Fields = Record<string, unknown>

export const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const closed = (properties: StrictSchema['properties']): StrictSchema => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
})

/** For the schemas of the two tools that a model is given, which are one level deep. */
export function toStrictSchema(schema: JsonSchema): StrictSchema {
  const { properties, required = [] } = schema as Pick<StrictSchema, 'properties'> & { required?: string[] }
  const fields = Object.entries(properties).map(([name, { description, ...field }]) => {
    const shape = field.additionalProperties
      ? { type: 'array', items: closed({ name: { type: 'string' }, value: field.additionalProperties as JsonSchema }) }
      : field
    return [name, { ...(required.includes(name) ? shape : { anyOf: [shape, { type: 'null' }] }), description }]
  })
  return closed(Object.fromEntries(fields))
}

/** Writes what a model sent as the strict schema has it, for a framework that validates against that schema. */
export function toStrictInput({ required }: StrictSchema, input: unknown): unknown {
  if (!isRecord(input)) return input
  const pairs = (record: Fields): Fields[] => Object.entries(record).map(([name, value]) => ({ name, value }))
  return Object.fromEntries(
    required.map((name) => [name, isRecord(input[name]) ? pairs(input[name]) : (input[name] ?? null)]),
  )
}

function toRecord(pairs: unknown[]): Fields {
  const values = new Map<string, unknown>()
  for (const pair of pairs) {
    if (!isRecord(pair) || typeof pair.name !== 'string' || typeof pair.value !== 'string')
      throw new TypeError('each item of strings must be { name, value }, both of them text.')
    if (values.has(pair.name)) throw new TypeError(`strings has the name ${JSON.stringify(pair.name)} twice.`)
    values.set(pair.name, pair.value)
  }
  return Object.fromEntries(values)
}

/**
 * Reads a model's arguments, as JSON text or parsed, whether or not it kept to the strict schema.
 * @throws An error whose message is for the model.
 */
export function fromStrictInput(sent: unknown): Fields {
  const input: unknown = typeof sent === 'string' ? JSON.parse(sent) : sent
  if (!isRecord(input)) throw new TypeError('they must be a JSON object.')
  const fields = Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null))
  return Array.isArray(fields.strings) ? { ...fields, strings: toRecord(fields.strings) } : fields
}
