/** The fields of an input or a page, to look up by the names that APIs usually give them. */
import { readSchema } from '../schema/read-schema.ts'
import { conjuncts, isRecord, reachable, type SchemaNode } from '../schema/schema-node.ts'
import type { JsonSchema } from '../schema/types.ts'

export interface Field {
  path: string[]
  /** Its last key, folded. */
  name: string
  value?: unknown
  /** All that its schema says. */
  parts?: SchemaNode[]
}

/** `X-Next-Page`, `next_page` and `nextPage` are one name. */
export const fold = (key: string): string => key.toLowerCase().replace(/^x-|^@odata\.|[^a-z\d]/g, '')

export const fieldAt = (path: string[], value?: unknown): Field => ({ path, name: fold(path.at(-1) ?? ''), value })

/** Every field of a sketch that is not within a list, the shallowest first. */
export function fieldsOfValue(value: unknown): Field[] {
  const fields = [fieldAt([], value)]
  for (const { path, value } of fields) {
    if (isRecord(value)) for (const [key, inner] of Object.entries(value)) fields.push(fieldAt([...path, key], inner))
  }
  return fields
}

const partsOf = (node: SchemaNode): SchemaNode[] => [
  ...reachable(node, (part) => [...conjuncts(part), ...(part.anyOf ?? []), ...(part.oneOf ?? [])]),
]

const MAX_DECLARED = 2000

/** The declared fields, the shallowest first, within those that `isOpened` lets through. */
export function fieldsOfSchema(schema: JsonSchema | undefined, isOpened: (field: Field) => boolean): Field[] {
  const fields: Field[] = [{ ...fieldAt([]), parts: partsOf(readSchema(schema ?? true)) }]
  for (const field of fields) {
    if (fields.length > MAX_DECLARED || (field.path.length && !isOpened(field))) continue
    for (const [key, node] of field.parts?.flatMap((part) => [...(part.properties ?? [])]) ?? []) {
      fields.push({ ...fieldAt([...field.path, key]), parts: partsOf(node) })
    }
  }
  return fields.slice(1)
}

/** Those that have one of the names, in the order of the names. */
export const named = (fields: Field[], names: string): Field[] =>
  names.split(/\s+/).flatMap((name) => fields.filter((field) => field.name === name))

export const isAt = (field: Field, path: string[]): boolean =>
  field.path.map(fold).join('.') === path.map(fold).join('.')

export const valueAt = (fields: Field[], path: string[]): unknown => fields.find((field) => isAt(field, path))?.value

/** A sketch has `{}` for what is too long or too deep, as well as for an empty object. */
export const isBlank = ({ value }: Field): boolean => isRecord(value) && !Object.keys(value).length

/** Headers and some APIs give their counts as text. */
export function countOf(value: unknown): number | undefined {
  return /^\d{1,15}$/.test(typeof value === 'object' ? '' : `${value}`) ? Number(value) : undefined
}

export const admits = ({ parts = [] }: Field, ...types: string[]): boolean =>
  parts.some((part) => part.types?.some((type) => types.includes(type)))
