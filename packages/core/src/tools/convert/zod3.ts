// biome-ignore-all lint/suspicious/noExplicitAny: zod 3 types the definition of each kind of schema apart
import { ignoreOverride, zodToJsonSchema } from 'zod-to-json-schema'
import type { JsonSchema } from '../schema.ts'
import { NATIVE } from '../schema-node.ts'
import { writeDefault } from './defaults.ts'
import { bigintSchema, type Io, instanceSchema, mapSchema, memberConverter, orUndefined, setSchema } from './natives.ts'

export interface Zod3Schema {
  _def: Record<string, any>
}

const is = (schema: Zod3Schema | undefined, typeName: string): boolean => schema?._def.typeName === typeName

export function fromZod3(root: Zod3Schema, io: Io): JsonSchema {
  const isOutput = io === 'output'
  const convert = (schema: Zod3Schema): JsonSchema =>
    zodToJsonSchema(schema as never, {
      pipeStrategy: io,
      // A schema that is used twice is written twice, since its first place may be replaced below.
      override: (def, refs, seen) => {
        if (seen && !seen.path.every((step, at) => refs.currentPath[at] === step)) refs.seen.delete(def)
        return ignoreOverride
      },
      postProcess: (json: JsonSchema | undefined, def: Zod3Schema['_def']) => {
        const amended = json && amend(def, json)
        return amended && json.description ? { ...amended, description: json.description } : amended
      },
    })
  const member = memberConverter(convert)

  function amend(def: Zod3Schema['_def'], json: JsonSchema): JsonSchema {
    switch (def.typeName) {
      case 'ZodDate':
        return instanceSchema('Date', io)
      case 'ZodBigInt':
        return bigintSchema(io)
      case 'ZodSet':
        return { ...json, ...setSchema(json.items) }
      case 'ZodMap':
        return mapSchema(member(def.keyType), member(def.valueType))
      case 'ZodDefault':
        writeDefault(json, def.defaultValue)
        return json
      case 'ZodArray':
        return isOutput && is(def.type, 'ZodOptional') ? { ...json, items: { ...json.items, nullable: true } } : json
      case 'ZodObject': {
        const filled = Object.keys(def.shape()).filter((key) => isOutput && is(def.shape()[key], 'ZodDefault'))
        return filled.length ? { ...json, required: [...(json.required ?? []), ...filled] } : json
      }
      case 'ZodEffects':
        if (def.effect.type === 'transform' && isOutput) return {}
        return def.effect.type === 'preprocess' && !isOutput ? { ...json, [NATIVE]: undefined } : json
      default:
        return json
    }
  }

  return isOutput && is(root, 'ZodOptional') ? orUndefined(convert(root)) : convert(root)
}
