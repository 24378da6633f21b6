import { type Call, hadEffect, identityOf, type Moment } from '../../log/call.ts'
import type { RunState } from '../../log/state.ts'

export const isFailedRead = ({ readOnly, status }: Call): boolean => !!readOnly && status === 'error'

/** Matches the calls of a retry with those of the run that failed, each once. */
export class Claims {
  /** In the order in which they were made. */
  readonly #inherited: Call[]
  readonly #left: Set<Call>
  readonly #byIdentity = new Map<string, number[]>()
  #lastClaimed = -1
  /** The last of the script's own writes that is still unclaimed. */
  #lastWrite: number

  constructor({ inherited = [], calls }: RunState) {
    const claimed = new Set(calls.map(({ earlierId }) => earlierId))
    const made = new Set(inherited.filter(({ status }) => status === 'ok').map(({ id }) => id))
    // The children of a call that succeeded come with it.
    this.#inherited = inherited.filter(({ parentId }) => !parentId || !made.has(parentId))
    this.#left = new Set(this.#inherited.filter(({ id }) => !claimed.has(id)))
    this.#lastWrite = this.#inherited.length - 1
    // Where one write was both made and not made, the made ones are matched first.
    for (const wasRefused of [false, true]) {
      for (const [index, call] of this.#inherited.entries()) {
        if (!this.#left.has(call)) this.#lastClaimed = index
        else if ((call.status === 'error' && !call.readOnly) === wasRefused) this.#queueOf(call).push(index)
      }
    }
  }

  #queueOf(call: Pick<Call, 'tool' | 'input'>): number[] {
    const identity = identityOf(call)
    const queue = this.#byIdentity.get(identity) ?? []
    this.#byIdentity.set(identity, queue)
    return queue
  }

  #lastWriteLeft(): number {
    const isWrite = (call: Call): boolean => hadEffect(call) || (!!call.hasChildren && !call.readOnly)
    const isLeft = (call: Call): boolean => this.#left.has(call) && isWrite(call) && !call.parentId
    while (this.#lastWrite >= 0 && !isLeft(this.#inherited[this.#lastWrite] as Call)) this.#lastWrite--
    return this.#lastWrite
  }

  /** All the calls of a turn claim before any is judged, so their order within a `Promise.all` does not matter. */
  claim(call: Pick<Call, 'tool' | 'input' | 'readOnly' | 'parentId'>): Call | undefined {
    if (call.readOnly && (call.parentId || this.#lastWriteLeft() < 0)) return undefined
    const queue = this.#byIdentity.get(identityOf(call))
    const index = queue?.[0] ?? -1
    const earlier = this.#inherited[index]
    // A read's old answer serves only to lead the script to writes that it has yet to account for.
    if (!earlier || (earlier.readOnly && (!call.readOnly || index > this.#lastWriteLeft()))) return undefined
    queue?.shift()
    this.#left.delete(earlier)
    this.#lastClaimed = index
    return earlier
  }

  /** The writes that had an effect, or may have, and that no call stands for. */
  unclaimedWrites(): Call[] {
    return [...this.#left].filter(hadEffect)
  }

  /** The reads that failed just before an unclaimed write, with no later failure and write between. */
  failuresBeforeUnclaimedWrites(): Call[] {
    const found: Call[] = []
    let isMissed = false
    let hasMetFailure = false
    for (const call of this.#inherited.toReversed()) {
      if (isFailedRead(call)) {
        hasMetFailure = true
        if (isMissed) found.push(call)
      } else if (hadEffect(call) && !call.parentId) {
        isMissed = this.#left.has(call) || (isMissed && !hasMetFailure)
        hasMetFailure = false
      }
    }
    return found
  }

  get unclaimedCount(): number {
    return this.#left.size
  }

  get hasUnclaimedWrites(): boolean {
    return this.#lastWriteLeft() >= 0
  }

  /** The time and randomness that the script had when it made the call that should come next, while any write is to come. */
  nextMoment(): Moment | undefined {
    const last = this.#lastWriteLeft()
    for (let index = this.#lastClaimed + 1; index < last; index++) {
      const call = this.#inherited[index] as Call
      // A call that failed may well be sent with another input, and then no call would claim it.
      const isSure = call.status !== 'error' || call.hasChildren
      if (isSure && this.#left.has(call) && !call.parentId) return call.moment
    }
    return this.#inherited[last]?.moment
  }
}
