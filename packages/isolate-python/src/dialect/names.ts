import type { ToolBinding } from '@errand/core'

const KEYWORDS = new Set(
  `False None True and as assert async await break class continue def del elif else except finally for from global if
  import in is lambda nonlocal not or pass raise return try while with yield`.split(/\s+/),
)

/** How Python writes a name as an attribute or a keyword argument, if it can. */
export function asIdentifier(name: string): string | undefined {
  if (KEYWORDS.has(name)) return `${name}_`
  const looksEscaped = name.endsWith('_') && KEYWORDS.has(name.slice(0, -1))
  return /^(?!__)[A-Za-z_]\w*$/.test(name) && !looksEscaped ? name : undefined
}

const snakeCase = (name: string): string =>
  name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|[ $-]/g, '_').toLowerCase()

/** As in `guest/errand/names.py`, which takes any spelling that folds like one tool's name and no other's. */
const fold = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase()

const foldCounts = new WeakMap<readonly ToolBinding[], Map<string, number>>()

function hasLookalike({ name }: ToolBinding, bindings: readonly ToolBinding[]): boolean {
  let counts = foldCounts.get(bindings)
  if (!counts) {
    counts = new Map()
    for (const each of bindings) counts.set(fold(each.name), (counts.get(fold(each.name)) ?? 0) + 1)
    foldCounts.set(bindings, counts)
  }
  return (counts.get(fold(name)) ?? 0) > 1
}

/** How a script writes a call: in snake case, unless that could mean another tool. */
export function pythonName(binding: ToolBinding, callName: string, bindings: readonly ToolBinding[]): string {
  const isExact = hasLookalike(binding, bindings)
  const spell = (name: string): string | undefined => {
    const identifier = asIdentifier(isExact ? name : snakeCase(name))
    return isExact && identifier !== name ? undefined : identifier
  }
  const isGlobal = callName === binding.globalName
  const isSkill = callName === binding.name
  const global = isGlobal && (isSkill ? asIdentifier(callName) === callName && callName : spell(callName))
  if (global) return global

  const root = isGlobal ? 'tools' : (callName.split(/[.[]/, 1)[0] as string)
  const steps = binding.name.split('.').map((step) => (spell(step) ? `.${spell(step)}` : `[${JSON.stringify(step)}]`))
  return (asIdentifier(root) === root ? root : 'tools') + steps.join('')
}
