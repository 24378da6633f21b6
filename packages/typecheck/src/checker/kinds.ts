/** What a type says of a value, as JSON sees it. */
import ts from 'typescript-api'
import { CLOSED } from '../messages.ts'
import { isFromStub } from './program.ts'

const { TypeFlags: Flags } = ts

export type Kind = 'string' | 'number' | 'boolean' | 'null' | 'array' | 'object'

export const NOUNS: Record<Kind, string> = {
  string: 'a string',
  number: 'a number',
  boolean: 'a boolean',
  null: 'null',
  array: 'an array',
  object: 'an object',
}

/** The members of a union, apart from `undefined`. */
export const armsOf = (type: ts.Type): ts.Type[] =>
  (type.isUnion() ? type.types : [type]).filter(({ flags }) => !(flags & (Flags.VoidLike | Flags.Never)))

export const isNull = (type: ts.Type): boolean => !!(type.flags & Flags.Null)

export const isPromise = (type: ts.Type): boolean => type.symbol?.name === 'Promise' && !isFromStub(type)

/** Gives nothing for a type that allows several kinds, or whose value becomes something else on its way to a tool. */
export function kindOf(type: ts.Type, checker: ts.TypeChecker): Kind | undefined {
  if (type.flags & Flags.StringLike) return 'string'
  if (type.flags & Flags.NumberLike) return 'number'
  if (type.flags & Flags.BooleanLike) return 'boolean'
  if (isNull(type)) return 'null'
  if (checker.isArrayType(type) || checker.isTupleType(type)) return 'array'
  if (type.isIntersection())
    return type.types.every((part) => kindOf(part, checker) === 'object') ? 'object' : undefined
  if (!(type.flags & Flags.Object)) return undefined
  // `{}` allows any value.
  return (isFromStub(type) && type.getProperties().length) || type.getStringIndexType() ? 'object' : undefined
}

/** Whether a schema says that the object has no properties but those that it names. */
export const isClosed = (type: ts.Type): boolean =>
  !!type.getProperty(CLOSED) && (type.isIntersection() ? type.types : [type]).every(isFromStub)

export const propertiesOf = (type: ts.Type): ts.Symbol[] => type.getProperties().filter(({ name }) => name !== CLOSED)

const MAX_LISTED = 20

export const listOf = (items: string[], separator = ', '): string =>
  items.slice(0, MAX_LISTED).join(separator) + (items.length > MAX_LISTED ? `${separator}…` : '')

/** A piece of the script, fit to quote in a message. */
export function quote(node: ts.Node): string {
  const text = node.getText().replace(/\s+/g, ' ')
  return text.length > 60 ? `${text.slice(0, 60)}…` : text
}
