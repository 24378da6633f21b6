/** Sorts a retry's writes into steps. A step is what one place in the script does, once or for each item of a loop. */
import { groupBy } from '../../base/group-by.ts'
import { type Call, hadEffect } from '../../log/call.ts'
import { type Item, itemFinder } from './items.ts'
import { siteCounter } from './sites.ts'
import { type Terms, termsFor } from './terms.ts'

/** One write of a retry's script, with the call of the failed run that it stands for. */
export type Write = Pick<Call, 'tool' | 'input' | 'attempted'> & { earlier?: Call }

/** A write, and where it stands in the script's order. */
export interface Placed extends Write, Terms {
  at: number
  /** The items that it is for, as far as the lists that the script read can tell. */
  items: Item[]
  /** The place of the first write that was for any of those items. It is -1 if there are none. */
  itemsSince: number
  /** The place of the first write whose input or answer held any of this one's data. It is -1 if this has none. */
  dataSince: number
  /** The data in the answer that the failed run got. */
  answered: string[]
  /** The failed run made it, or may have. */
  wasMade: boolean
}

export interface Step {
  all: Placed[]
  made: Placed[]
  /** Each of its writes is for another item. */
  isLoop: boolean
}

const LOOP = /\b(?:for|while|map|flatMap|forEach|reduce|Array\.from)\b/

function place(writes: Write[], reads: Call[], source: string): Placed[] {
  const termsOf = termsFor(source)
  const itemsOf = itemFinder(reads, source)
  const firstPlaces = new Map<string | Item, number>()
  const since = (things: (string | Item)[]): number => {
    const places = things.map((each) => firstPlaces.get(each) as number)
    return places.length ? places.reduce((least, at) => Math.min(least, at)) : -1
  }
  let previous: Placed | undefined
  return writes.map(({ tool, input, attempted, earlier }, at) => {
    const terms = termsOf(input)
    const answer = termsOf(earlier?.answer && !earlier.answer.error ? earlier.answer.payload : '')
    const wasMade = !!earlier && (hadEffect(earlier) || !!earlier.hasChildren)
    let items = itemsOf(terms.values, answer.values)
    // A new write may name its item only by what a scout made up as the answer to the one before.
    if (!items.length && !wasMade && previous?.wasMade === false) items = previous.items
    for (const each of [...items, ...terms.data, ...answer.data]) if (!firstPlaces.has(each)) firstPlaces.set(each, at)
    const places = { at, itemsSince: since(items), dataSince: since(terms.data) }
    previous = { tool, input, attempted, earlier, ...terms, ...places, items, answered: answer.data, wasMade }
    return previous
  })
}

export function stepsOf(writes: Write[], reads: Call[], source: string): Step[] {
  const countSites = siteCounter(source)
  const hasLoop = LOOP.test(source)
  return [...groupBy(place(writes, reads, source), ({ tool }) => tool)].flatMap(([tool, uses]) => {
    const sites = countSites(tool)
    // A tool for SQL or HTTP does one thing in one place and another in the next, and only its wording differs.
    const groups = [...groupBy(uses, ({ wording }) => (sites === 1 ? '' : wording)).values()]
    const isToldApart = groups.length >= (sites ?? 1)
    return groups.map((all) => ({
      all,
      made: all.filter(({ wasMade }) => wasMade),
      isLoop: hasLoop && isToldApart && all.length > 1,
    }))
  })
}
