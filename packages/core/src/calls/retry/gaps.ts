import type { Placed, Step } from './steps.ts'

/** The nth write of one step comes before the nth of the other, as when both are done for each item. */
const precedes = (first: Step, second: Step): boolean =>
  first.isLoop && second.isLoop && second.all.every(({ at }, nth) => (first.all[nth]?.at ?? at) < at)

/** Gives a function that finds the writes of a step which have, alone in that step, a field of the write given: its id. */
function namesakeFinder({ all }: Step): (write: Placed) => Placed[] {
  const owners = new Map<string, Placed | undefined>()
  for (const write of all) for (const field of write.fields) owners.set(field, owners.has(field) ? undefined : write)
  return ({ fields }) => fields.flatMap((field) => owners.get(field) ?? [])
}

/** A gap is a write that the failed run left out. This has those of one step, and tells their items from other writes'. */
export class Gaps {
  readonly #own: Step
  readonly #due: Set<Placed>
  readonly #reachesEnd: boolean
  readonly #itemsSeenWhole: number
  readonly #namesakesOf: (write: Placed) => Placed[]

  /** @param lastMade The place of the failed run's last write. A scout may have stopped within any item after it. */
  constructor(own: Step, due: Placed[], lastMade: number, reachesEnd: boolean) {
    this.#own = own
    this.#due = new Set(due)
    this.#reachesEnd = reachesEnd
    this.#itemsSeenWhole = own.all.filter(({ at }) => reachesEnd || at < lastMade).length
    this.#namesakesOf = namesakeFinder(own)
  }

  /** Each item comes to the step given before it comes to the gaps' own. */
  #isEarlier(step: Step): boolean {
    return precedes(step, this.#own) && (this.#reachesEnd ? step.all : step.made).length <= this.#own.all.length
  }

  /** Each item comes to the step given after the gaps' own. */
  #isLater(step: Step): boolean {
    return precedes(this.#own, step) && step.all.length >= this.#itemsSeenWhole
  }

  /** Each item with a gap missed the step given too: that step's write just before the gap, or just after, is new. */
  #wasMissedToo(step: Step, side: -1 | 1): boolean {
    const [both, theirs] = [[...this.#own.all, ...step.all].sort((a, b) => a.at - b.at), new Set(step.all)]
    const isMissed = (write?: Placed): boolean => !!write && theirs.has(write) && !write.wasMade
    return both.every((write, index) => !this.#due.has(write) || isMissed(both[index + side]))
  }

  /** An id in common outweighs all that the order suggests. */
  #gapsNamedBy(write: Placed): Placed[] {
    return this.#namesakesOf(write).filter((namesake) => this.#due.has(namesake))
  }

  /** Whether something that the step made before a gap may have been for the gap's item. */
  mayRestOn(step: Step): boolean {
    if (step.made.some((write) => this.#gapsNamedBy(write).some(({ at }) => at > write.at))) return true
    return !this.#isLater(step) && !(this.#isEarlier(step) && this.#wasMissedToo(step, -1))
  }

  /** Gives each write that the step has made, with an earlier gap whose item it may have been for. */
  *takersIn(step: Step): Generator<[gap: Placed, taker: Placed]> {
    const isForOthers = this.#isEarlier(step) || (this.#isLater(step) && this.#wasMissedToo(step, 1))
    // One write after the loop may name the last item and yet be for all of them.
    const isPerItem = step.all.length > 1 || (step.all[0] as Placed).at < (this.#own.all.at(-1) as Placed).at
    const due = [...this.#due]
    let passed = 0
    /** The lists in which each of the gaps passed has an item. */
    let lists = due[0]?.items.map(({ list }) => list) ?? []
    for (const taker of step.made) {
      for (let gap = due[passed]; gap && gap.at < taker.at; gap = due[++passed])
        lists = lists.filter((list) => gap.items.some((item) => item.list === list))
      const lastGap = due[passed - 1]
      if (!lastGap) continue
      const isForLaterEntry =
        isPerItem && taker.itemsSince > lastGap.at && taker.items.some(({ list }) => lists.includes(list))
      // Outside a loop, a field in common need not be an id.
      if (isForLaterEntry && !this.#own.isLoop) continue
      // New data alone shows nothing: one item may go by its order's id in one step, and by its seat's in the next.
      const hasLaterId = taker.dataSince > lastGap.at && this.#namesakesOf(taker).length > 0
      const named = this.#gapsNamedBy(taker).find(({ at }) => at < taker.at)
      if (named || !(isForOthers || isForLaterEntry || hasLaterId)) yield [named ?? lastGap, taker]
    }
  }
}
