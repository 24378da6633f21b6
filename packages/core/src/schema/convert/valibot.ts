// biome-ignore-all lint/suspicious/noExplicitAny: Valibot types each kind of schema apart
import type { StandardJSONSchemaV1 } from '@standard-schema/spec'
import { toJsonSchema } from '@valibot/to-json-schema'
import type { JsonSchema } from '../types.ts'
import { writeDefault } from './defaults.ts'
import { bigintSchema, type Io, instanceSchema, mapSchema, memberConverter, setSchema } from './natives.ts'

type Valibot = Record<string, any>

const KEEPS_TYPE = /^(?:trim|to_\w+_(?:case|value)$|normalize|brand|flavor|readonly|(?:filter|sort)_items)/

function afterTransform(type: string, io: Io): JsonSchema {
  if (type === 'to_date') return instanceSchema('Date', io)
  if (type === 'to_bigint') return bigintSchema(io)
  return /^to_(?:number|string|boolean)$/.test(type) ? { type: type.slice('to_'.length) } : {}
}

/** For a Valibot schema, bare or wrapped by `toStandardJsonSchema`. */
export function fromValibot(root: Valibot, io: Io): JsonSchema {
  const config = {
    target: 'draft-2020-12',
    typeMode: io,
    errorMode: 'ignore',
    overrideSchema: ({ valibotSchema, jsonSchema }: Valibot) => amend(valibotSchema, jsonSchema),
    overrideAction: ({ valibotAction: { kind, type } }: Valibot) =>
      io === 'output' && kind === 'transformation' && !KEEPS_TYPE.test(type) ? afterTransform(type, io) : undefined,
  } as const
  const convert = (schema: Valibot): JsonSchema => toJsonSchema(schema as never, config)
  const member = memberConverter(convert)

  function amend(schema: Valibot, json: JsonSchema): JsonSchema | undefined {
    const { type, default: given } = schema
    if (given !== undefined) writeDefault(json, typeof given === 'function' ? given : () => given)
    if (type === 'date' || type === 'instance') return instanceSchema(schema.class?.name ?? 'Date', io)
    if (type === 'loose_object' && io === 'input') return { ...json, additionalProperties: true }
    if (type === 'bigint') return bigintSchema(io)
    if (type === 'set') return setSchema(member(schema.value))
    return type === 'map' ? mapSchema(member(schema.key), member(schema.value)) : undefined
  }

  const { jsonSchema } = root['~standard'] as Partial<StandardJSONSchemaV1.Props>
  return jsonSchema?.[io]({ target: config.target, libraryOptions: config }) ?? convert(root)
}
