/** Chooses which tools the prompt declares. */

import { groupBy } from '../base/group-by.ts'
import type { ToolBinding } from '../tools/binding.ts'
import { declare, ROOM } from './declarations.ts'
import type { Lookup } from './lookup.ts'
import { nameRepeats } from './repeats.ts'
import { inOrder, sourceOf } from './sources.ts'
import { TypeTable } from './type-table.ts'

/** The least that a declaration takes beside its name and description. */
const MIN_SIGNATURE_CHARS = 20
/** Looking for repeats takes more than linear time. */
const MAX_SHARED_CHARS = 100_000
/** A source is small if it takes at most this many even shares. So an arbitrary few of many alike do not fill the prompt. */
const MAX_SHARES = 4

/** Gives up as soon as it is past `maxChars`, so that the remaining schemas are never converted. */
function declareWithin(lookup: Lookup, bindings: ToolBinding[], budget: number, maxChars: number): string | undefined {
  const least = (binding: ToolBinding): number => binding.name.length + binding.description.length + MIN_SIGNATURE_CHARS
  if (bindings.reduce((sum, binding) => sum + least(binding), 0) > maxChars) return undefined
  const table = new TypeTable()
  const declarations: string[] = []
  let chars = 0
  for (const binding of bindings) {
    // A generous budget is room for one tool's types as much as for many tools.
    const text = declare(lookup, binding, table, Math.max(budget / 2, binding.pinned ? ROOM : 0))
    declarations.push(text)
    chars += text.length + 1
    if (chars + table.chars > maxChars) return undefined
  }
  const text = [...table.lines, ...declarations].join('\n')
  return lookup.dialect || text.length > MAX_SHARED_CHARS ? text : nameRepeats(text)
}

/** Whole sources, those with the fewest tools first, that fit in every language. */
function smallSources(lookups: Lookup[], bindings: ToolBinding[], budget: number): ToolBinding[] {
  const sources = [...groupBy(bindings, sourceOf).values()].sort((a, b) => a.length - b.length)
  const small: ToolBinding[][] = []
  let room = budget
  for (const source of sources) {
    const share = room * Math.min(1, MAX_SHARES / (sources.length - small.length))
    const sizes = lookups.map((lookup) => declareWithin(lookup, source, budget, share)?.length ?? Infinity)
    if (Math.max(...sizes) > share) continue
    room -= Math.max(...sizes)
    small.push(source)
  }
  return small.flat()
}

export interface Declared {
  bindings: ToolBinding[]
  /** One for each lookup. */
  texts: string[]
}

/**
 * Every tool if all fit, and otherwise the small sources and the pinned tools.
 * @param lookups One for each language.
 */
export function declareWhatFits(lookups: Lookup[], all: readonly ToolBinding[], budget: number): Declared {
  const sorted = inOrder(all)
  const whole = lookups.map((lookup) => declareWithin(lookup, sorted, budget, budget))
  if (!whole.includes(undefined)) return { bindings: sorted, texts: whole as string[] }

  const unpinned = sorted.filter(({ pinned }) => !pinned)
  const small = new Set(smallSources(lookups, unpinned, budget))
  const bindings = sorted.filter((binding) => binding.pinned || small.has(binding))
  return { bindings, texts: lookups.map((lookup) => declareWithin(lookup, bindings, budget, Infinity) as string) }
}
