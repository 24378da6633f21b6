/** An integer that a number would round is a string in a script, and an integer in a request or a reply. */
import type { JsonSchema } from '@errand/core'
import { type Document, isNode, type Node } from '../spec/document.ts'
import { fieldSchema, hasType, withArms } from './arms.ts'

const DIGITS = /^-?[1-9]\d{15,}$/

export const LONG: JsonSchema = { type: 'string', pattern: DIGITS.source }

const isSafeBound = (bound: unknown): boolean => typeof bound === 'number' && Math.abs(bound) <= Number.MAX_SAFE_INTEGER

/** Whether the spec says that a value may pass 2⁵³. Few integers with no format or bound ever do. */
export function isLong(schema: Node): boolean {
  const { format, minimum, maximum } = schema
  if (schema.enum || [minimum, maximum].every(isSafeBound)) return false
  if (format === 'int64' || format === 'uint64') return hasType(schema, 'integer') || hasType(schema, 'number')
  return (
    hasType(schema, 'integer') && [minimum, maximum].some((bound) => typeof bound === 'number' && !isSafeBound(bound))
  )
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
    Object.entries(value as Node).map(([key, member]) => [key, below(member, (arm) => fieldSchema(arm, key))]),
  )
}
