/** A map of a catalogue that is too large to declare, within a number of characters. It reads no schema. */

import { groupBy } from '../base/group-by.ts'
import { accessPath } from '../base/names.ts'
import { oneLine } from '../schema/notes.ts'
import type { ToolBinding } from '../tools/binding.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import { inOrder } from './sources.ts'
import { keywordsOf } from './words.ts'

/** A source's line is never squeezed below this. Where there are too many sources for that, only they are named. */
const MIN_LINE_CHARS = 90

function fit(items: string[], chars: number): string {
  const whole = items.join(', ')
  if (whole.length <= chars) return whole
  let length = ', and 10000 more'.length
  const count = items.findIndex((item) => {
    length += item.length + 2
    return length > chars
  })
  return `${items.slice(0, count).join(', ')}${count ? ', and ' : ''}${items.length - count} more`
}

const commonestFirst = (words: string[]): string[] =>
  [...groupBy(words, String)].sort(([, a], [, b]) => b.length - a.length).map(([word]) => word)

/** The namespaces within a source, if its tools are mostly in some. */
function groupsIn(names: string[]): string[] | undefined {
  const groups = commonestFirst(names.map((name) => name.replace(/\..*/, '.*')))
  return groups.length <= names.length / 2 ? groups : undefined
}

/** Every name if they fit. Or else the groups, or the words that the names use most, which are what to search for. */
function lineFor(head: string, names: string[], chars: number): string {
  const listed = `${head}: ${names.join(', ')}`
  if (listed.length <= chars) return listed
  const groups = groupsIn(names)
  const opening = `${head} (${names.length})${groups ? '' : ', about'}: `
  const items = groups ?? commonestFirst(names.flatMap((name) => keywordsOf(name.replace(/\d+/g, ' '))))
  return opening + fit(items, chars - opening.length)
}

function placeOf(catalogue: Catalogue, binding: ToolBinding, depth: number): [string, string] {
  const { naming } = catalogue
  const { name, globalName } = binding
  if (name === globalName) return ['functions', name]
  if (catalogue.callName(binding) === globalName) return ['external_*', globalName.replace(/^external_/, '')]
  const steps = name.split('.')
  const cut = Math.min(depth, steps.length - 1)
  const head = cut ? accessPath(naming.namespace, steps.slice(0, cut).join('.')) : naming.namespace
  return [`${head}.*`, oneLine(steps.slice(cut).join('.'))]
}

/** @param depth How many steps of a name head its line: 1 for a line to each source. */
export function outline(catalogue: Catalogue, bindings: readonly ToolBinding[], chars: number, depth = 1): string {
  const places = inOrder(bindings).map((binding) => placeOf(catalogue, binding, depth))
  const sources = Array.from(
    groupBy(places, ([head]) => head),
    ([head, within]) => ({ head, names: within.map(([, name]) => name), line: '' }),
  )
  const bySize = [...sources].sort((a, b) => a.names.length - b.names.length)
  let room = chars

  // Groups say the most for their room, so they go first, the largest source's before the others.
  for (const source of sources.length > 1 ? [...bySize].reverse() : []) {
    const { head, names } = source
    const groups = groupsIn(names)
    const line = groups ? `${head} (${names.length}): ${groups.join(', ')}` : ''
    const isSqueezed = `${head}: ${names.join(', ')}`.length > chars / sources.length
    if (!isSqueezed || line.length + Math.min(chars / 3, (sources.length - 1) * MIN_LINE_CHARS) > room) continue
    source.line = line
    room -= line.length
  }

  const others = bySize.filter(({ line }) => !line)
  const isCrowded = others.length * MIN_LINE_CHARS > room
  // The smallest sources leave the room that they do not need to the larger.
  for (const [at, source] of isCrowded ? [] : others.entries()) {
    source.line = lineFor(source.head, source.names, room / (others.length - at) - 1)
    room -= source.line.length + 1
  }
  const onlyNamed = sources.filter(({ line }) => !line).map(({ head, names }) => `${head} (${names.length})`)
  return [...sources.map(({ line }) => line), fit(onlyNamed, room)].filter(Boolean).join('\n')
}
