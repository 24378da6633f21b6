/** Makes of a script's input what a server expects: defaults where they are required, and integers for their digits. */
import { ToolError } from '../../base/errors.ts'
import { conjuncts, isRecord, reachable, type SchemaNode } from '../schema-node.ts'
import { isLong, isLongFormat } from './longs.ts'

/** The schemas that may apply to a value, each with whether it is sure to. */
type Applying = Map<SchemaNode, boolean>

/** Gives what stands for an integer that a number would round. */
export type WriteLong = (digits: string) => unknown

const DIGITS = /^(?:0|-?[1-9]\d{0,38})$/

const mayBeRounded = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER

const mayChange = (value: unknown): boolean =>
  typeof value === 'string' ? DIGITS.test(value) : isRecord(value) || Array.isArray(value) || mayBeRounded(value)

const partsOf = (node: SchemaNode | undefined): SchemaNode[] => (node ? [...reachable(node, conjuncts)] : [])

const defaultOf = (nodes: SchemaNode[], key: string): unknown =>
  nodes.flatMap((node) => partsOf(node.properties?.get(key))).find((part) => part.default !== undefined)?.default

/** Goes only by an arm's type, tags and required fields, so that no value is walked twice. */
function couldBe(arm: SchemaNode, value: unknown): boolean {
  if (typeof value !== 'object') return true
  const parts = partsOf(arm)
  if (parts.some(({ types }) => types && !types.includes(isRecord(value) ? 'object' : 'array'))) return false
  if (!isRecord(value)) return true
  const contradicts = ([key, field]: [string, SchemaNode]): boolean =>
    typeof value[key] === 'string' && partsOf(field).some(({ values }) => values && !values.includes(value[key]))
  return parts.every(
    ({ required = [], properties = [] }) =>
      required.every((key) => Object.hasOwn(value, key) || defaultOf(parts, key) !== undefined) &&
      ![...properties].some(contradicts),
  )
}

function widen(applying: Applying, value: unknown): void {
  for (const [node, isSure] of applying) {
    const add = (part: SchemaNode, isOnly = true): unknown => applying.has(part) || applying.set(part, isSure && isOnly)
    for (const part of conjuncts(node)) add(part)
    for (const [key, part] of node.dependentSchemas ?? []) if (isRecord(value) && Object.hasOwn(value, key)) add(part)
    for (const union of [node.anyOf, node.oneOf]) {
      const arms = union?.filter((arm) => couldBe(arm, value)) ?? []
      for (const arm of arms) add(arm, arms.length === 1)
    }
  }
}

function integerOf(nodes: SchemaNode[], digits: string, writeLong: WriteLong): unknown {
  if (nodes.some(({ types }) => types?.includes('string'))) return digits
  const isSafe = Number.isSafeInteger(Number(digits))
  const takesIt = (node: SchemaNode): boolean =>
    (!!node.types && isLongFormat(node.format)) ||
    (isSafe ? isLong({ ...node, type: node.types }) : !!node.types?.includes('integer'))
  if (!nodes.some(takesIt)) return digits
  return isSafe ? Number(digits) : writeLong(digits)
}

/** A rounded id is that of another record. */
function unrounded(nodes: SchemaNode[], value: number): number {
  if (!nodes.some(({ types, format }) => types?.includes('integer') || isLongFormat(format))) return value
  throw new ToolError(
    `Nothing was sent: ${value} is past 2^53, so it may have been rounded. Write such an integer as a string of its digits.`,
  )
}

function walk(applying: Applying, value: unknown, writeLong: WriteLong): unknown {
  if (!applying.size) return value
  widen(applying, value)
  if (typeof value === 'string') return integerOf([...applying.keys()], value, writeLong)
  if (typeof value === 'number') return unrounded([...applying.keys()], value)

  function below(member: unknown, schemaIn: (node: SchemaNode) => SchemaNode | undefined): unknown {
    if (!mayChange(member)) return member
    const inner: Applying = new Map()
    for (const [node, isSure] of applying) {
      const schema = schemaIn(node)
      if (schema) inner.set(schema, isSure || !!inner.get(schema))
    }
    return walk(inner, member, writeLong)
  }
  if (Array.isArray(value)) return value.map((item, at) => below(item, (node) => node.prefixItems?.[at] ?? node.items))
  // A tool that calls its children may pass a real Date.
  if (Object.getPrototypeOf(value) !== Object.prototype) return value

  const fields = new Map(Object.entries(value as object))
  const sure = [...applying.keys()].filter((node) => applying.get(node))
  for (const key of sure.flatMap(({ required = [] }) => required)) {
    const fallback = fields.get(key) === undefined ? defaultOf(sure, key) : undefined
    if (fallback !== undefined) fields.set(key, structuredClone(fallback))
  }
  for (const [key, member] of fields)
    fields.set(
      key,
      below(member, (node) => node.properties?.get(key) ?? node.additionalProperties),
    )
  return Object.fromEntries(fields)
}

export const complete = (root: SchemaNode, input: unknown, writeLong: WriteLong): unknown =>
  mayChange(input) ? walk(new Map([[root, true]]), input, writeLong) : input
