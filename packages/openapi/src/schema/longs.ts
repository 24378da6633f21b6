/** An integer that a number would round is a string in a script, and an integer in a request or a reply. */
import type { JsonSchema } from '@errand/core'
import { type Document, isNode, listOf, type Node } from '../spec/document.ts'

const DIGITS = /^-?[1-9]\d{15,}$/

export const LONG: JsonSchema = { type: 'string', pattern: DIGITS.source }

const hasType = (schema: Node, type: string): boolean => [schema.type].flat().includes(type)

export const isLong = (schema: Node): boolean => schema.format === 'int64' && hasType(schema, 'integer') && !schema.enum

/** The schemas, and each of their arms at any depth. */
function withArms(document: Document, schemas: unknown[]): Node[] {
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

/** A copy of a value, with a BigInt for each such string that stands where the spec wants an integer. */
export function restoreLongs(document: Document, schemas: unknown[], value: unknown): unknown {
  const isDigits = typeof value === 'string' && DIGITS.test(value)
  if (!isDigits && !isNode(value) && !Array.isArray(value)) return value
  const arms = withArms(document, schemas)
  if (!arms.length) return value
  if (isDigits) return arms.some(isLong) && !arms.some((arm) => hasType(arm, 'string')) ? BigInt(value) : value

  const below = (member: unknown, schemaIn: (arm: Node) => unknown) =>
    restoreLongs(document, arms.map(schemaIn), member)
  if (Array.isArray(value)) return value.map((item, at) => below(item, (arm) => arm.prefixItems?.[at] ?? arm.items))
  return Object.fromEntries(
    Object.entries(value as Node).map(([key, member]) => [
      key,
      below(member, (arm) => arm.properties?.[key] ?? arm.additionalProperties),
    ]),
  )
}
