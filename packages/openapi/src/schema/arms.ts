import { type Document, listOf, type Node } from '../spec/document.ts'

export const hasType = (schema: Node, type: string): boolean => [schema.type].flat().includes(type)

/** The schemas, and each of their arms at any depth. */
export function withArms(document: Document, schemas: unknown[]): Node[] {
  const pending = new Set(schemas)
  const found: Node[] = []
  for (const each of pending) {
    const schema = document.resolve(each)
    if (!schema) continue
    found.push(schema)
    for (const arm of [schema.allOf, schema.anyOf, schema.oneOf].flatMap(listOf)) pending.add(arm)
  }
  return found
}

/** The schema that an object's schema gives one of its fields. */
export const fieldSchema = (schema: Node, name: string): unknown =>
  schema.properties?.[name] ?? schema.additionalProperties
