import ts from 'typescript-api'
import { armsOf, isNull, type Kind, kindOf } from './kinds.ts'
import type { Script } from './script.ts'
import type { SureTypes } from './sure-types.ts'
import { bare, isCondition, isTested, keyOf } from './syntax.ts'

/** What is sure about a value that a script gives to a tool. */
export interface Given {
  node: ts.Node
  /** Where a variable got the value. */
  origin: ts.Node
  /** It is one of these. With none, nothing is known. */
  kinds: Kind[]
  value?: string | number | boolean
  fields?: Map<string, Given>
  /** It may have fields beyond those. */
  mayHaveMore?: boolean
  elements?: Given[]
}

const SAMPLES: Record<Kind, unknown> = { string: '1', number: 1, boolean: true, null: null, array: [], object: {} }

function literalOf(node: ts.Node): Given['value'] {
  if (ts.isStringLiteralLike(node)) return node.text
  if (ts.isNumericLiteral(node)) return Number(node.text)
  if (node.kind === ts.SyntaxKind.TrueKeyword) return true
  return node.kind === ts.SyntaxKind.FalseKeyword ? false : undefined
}

/** The argument of a call to a tool. */
export function readArgument(call: ts.CallExpression, script: Script, types: SureTypes): Given {
  const { writtenKeys, callees, references } = script.found

  /** A variable that the script examines may never reach the call with the value that it has. */
  function isExamined(node: ts.Node): boolean {
    const decides = (up: ts.Node): boolean | 'quit' => (ts.isStatement(up) ? 'quit' : isCondition(up) || isTested(up))
    return ts.isIdentifier(node) && !!references.get(node.text)?.some((use) => ts.findAncestor(use, decides))
  }

  /** @param isHeld It has been in a variable, where the script could change it. */
  function readFields({ properties }: ts.ObjectLiteralExpression, isHeld: boolean): Partial<Given> {
    const fields = new Map<string, Given>()
    let mayHaveMore = isHeld && writtenKeys.size > 0
    for (const property of properties) {
      const key = keyOf(property)
      if (key === 'toJSON' || key === '__proto__') return {}
      if (key === undefined) {
        // A spread or a computed key may replace any field before it.
        for (const [earlier, { node }] of fields) fields.set(earlier, { node, origin: node, kinds: [] })
        mayHaveMore = true
        continue
      }
      const value = ts.isPropertyAssignment(property) ? property.initializer : (property.name as ts.Node)
      const isPlain = !ts.isFunctionLike(property) && !(isHeld && writtenKeys.has(key))
      fields.set(key, isPlain ? read(value, isHeld) : { node: value, origin: value, kinds: [] })
    }
    return { kinds: ['object'], fields, mayHaveMore }
  }

  function read(node: ts.Node, wasHeld: boolean): Given {
    const origin = script.origin(node)
    const unknown: Given = { node, origin, kinds: [] }
    const isHeld = wasHeld || origin !== bare(node)
    if (origin !== bare(node) && isExamined(bare(node))) return unknown
    const value = literalOf(origin)
    if (value !== undefined) return { ...unknown, kinds: [typeof value as Kind], value }
    if (origin.kind === ts.SyntaxKind.NullKeyword) return { ...unknown, kinds: ['null'] }
    if (ts.isSpreadElement(origin) || (isHeld && script.reshapes)) return unknown
    if (ts.isObjectLiteralExpression(origin)) return { ...unknown, ...readFields(origin, isHeld) }
    if (ts.isArrayLiteralExpression(origin)) {
      const mayHaveShrunk = isHeld && (callees.has('.shift') || callees.has('.pop'))
      return {
        ...unknown,
        kinds: ['array'],
        elements: mayHaveShrunk ? undefined : origin.elements.map((each) => read(each, isHeld)),
      }
    }
    const type = types.of(node)
    const arms = type ? armsOf(type) : []
    const kinds = arms.map((arm) => kindOf(arm, script.checker))
    return kinds.includes(undefined) || arms.every(isNull)
      ? unknown
      : { ...unknown, kinds: [...new Set(kinds as Kind[])] }
  }

  const [argument] = call.arguments
  return argument ? read(argument, false) : { node: call, origin: call, kinds: ['object'], fields: new Map() }
}

/** A value that is like the given one as far as that is known. What is unknown is left out. */
export function sampleOf({ kinds: [kind], value, fields, elements }: Given): unknown {
  if (elements) return elements.map(sampleOf)
  if (!fields) return value ?? (kind && SAMPLES[kind])
  return Object.fromEntries(
    [...fields].filter(([, { kinds }]) => kinds.length).map(([key, field]) => [key, sampleOf(field)]),
  )
}
