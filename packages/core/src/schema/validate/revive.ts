/** Undoes the value rule for an input: where a schema wants a Date, a BigInt, a Set or a Map, it is made from the JSON. */
import { conjuncts, isRecord, reachable, type SchemaNode } from '../schema-node.ts'
import { Pass, Undecided } from './check.ts'
import { compile } from './compile.ts'
import { fromText } from './from-text.ts'

const revivable = new WeakMap<SchemaNode, boolean>()

function leadsToNative(root: SchemaNode): boolean {
  const answer = revivable.get(root) ?? [...reachable(root)].some(({ native }) => native)
  revivable.set(root, answer)
  return answer
}

/** This only chooses what to make. The schema's own library has the last word on the value. */
function mayFit(node: SchemaNode, value: unknown, pass: Pass): boolean {
  try {
    return !compile(node)(value, pass)
  } catch (thrown) {
    if (thrown instanceof Undecided) return true
    throw thrown
  }
}

/** An alternative that takes the value as it is comes first. If none fits, the schema's own library will say why. */
function armFor(arms: SchemaNode[], value: unknown, pass: Pass): SchemaNode | undefined {
  const fitting = arms.filter((arm) => mayFit(arm, value, pass))
  const kind = pass.kindOf(value)
  const isNear = (arm: SchemaNode): boolean => leadsToNative(arm) && (arm.types?.some((type) => type === kind) ?? true)
  return (
    fitting.find((arm) => arm.types && !leadsToNative(arm)) ??
    fitting.find(leadsToNative) ??
    (fitting.length ? undefined : arms.find(isNear))
  )
}

function keyFor(node: SchemaNode | undefined, key: string, pass: Pass): unknown {
  if (!node) return key
  const readings = [
    key,
    ...(`${Number(key)}` === key ? [Number(key)] : []),
    ...(/^(?:true|false)$/.test(key) ? [key === 'true'] : []),
  ]
  return revive([node], readings.find((reading) => mayFit(node, reading, pass)) ?? key, pass)
}

/** @param given The schemas that apply to the value. */
function revive(given: (SchemaNode | undefined)[], value: unknown, pass: Pass): unknown {
  const applying = new Set(given.filter((node) => node && leadsToNative(node)) as SchemaNode[])
  if (!applying.size) return value
  for (const node of applying) {
    const chosen = [node.anyOf, node.oneOf].map((arms) => arms && armFor(arms, value, pass))
    for (const part of [...conjuncts(node), ...chosen]) if (part) applying.add(part)
  }
  const nodes = [...applying]
  const { native, propertyNames } = nodes.find((node) => node.native) ?? {}

  if (typeof value === 'string') return (native && fromText[native]?.(value)) ?? value
  if (native === 'BigInt' && Number.isSafeInteger(value)) return BigInt(value as number)
  if (Array.isArray(value)) {
    const items = value.map((item, at) =>
      revive(
        nodes.map((node) => node.prefixItems?.[at] ?? node.items),
        item,
        pass,
      ),
    )
    return native === 'Set' ? new Set(items) : items
  }
  // A tool that calls its children may pass a real Date or Map.
  if (!isRecord(value) || Object.getPrototypeOf(value) !== Object.prototype) return value
  const entries = Object.entries(value).map(([key, field]): [string, unknown] => [
    key,
    revive(
      nodes.map((node) => node.properties?.get(key) ?? node.additionalProperties),
      field,
      pass,
    ),
  ])
  if (native === 'Map') return new Map(entries.map(([key, field]) => [keyFor(propertyNames, key, pass), field]))
  return Object.fromEntries(entries)
}

export const reviveInput = (root: SchemaNode, value: unknown): unknown =>
  leadsToNative(root) ? revive([root], value, new Pass(false)) : value
