import { RunFailure } from '../../base/failure.ts'
import { type Call, summarise } from '../../log/call.ts'
import type { Log } from '../../log/log.ts'
import { earlierOf, type RunState } from '../../log/state.ts'
import { decode } from '../../protocol/host-values.ts'
import type { Outcome, Passage } from '../passage.ts'
import { sameInputAs } from '../schemas.ts'
import { Claims, isFailedRead } from './claims.ts'
import type { Expected } from './expected.ts'
import type { Write } from './steps.ts'

/** Where a scout has seen the rest of a retry lead. */
export interface Foresight {
  /** As they will stand when the script has ended. */
  claims: Claims
  /** The writes that will really be made. */
  writes: Expected
  /** One of those, and a write of the failed run that may have taken back what it rests on. */
  takenBack?: [Write, Call]
}

export const retryRefused = (why: string): RunFailure => new RunFailure('POLICY_ERROR', `The retry was refused: ${why}`)

const named = ({ tool, input }: Write): string => `${tool}(${summarise(input)})`

const findOut = ({ id }: Call): string =>
  `Find out whether it was made, and retry with "made": {"${id}": true} or false beside retry_of.`

function refuseNewWrite(call: Call, missed: Call): RunFailure {
  if (missed.status === 'unknown')
    return retryRefused(`${named(call)} may repeat ${named(missed)}, whose effect is unknown. ${findOut(missed)}`)
  return retryRefused(
    `${named(call)} is a new write, while the failed run's ${named(missed)} is unused: the script must account for every write that was made. ` +
      'Keep those calls, with the same input, or send a script without retry_of for what is left.',
  )
}

const refuseTakenBack = (write: Write, taker: Call): RunFailure =>
  retryRefused(
    `${named(write)} would come after the failed run's ${named(taker)}, which may have taken back what it needs. ` +
      'Check what stands, then send a script without retry_of for what is left.',
  )

/** The stage at which a retry's call gets the answer that the failed run got, or is found safe to make. */
export class Retry {
  readonly claims: Claims
  readonly #state: RunState
  readonly #foresee: () => Promise<Foresight>
  /** For each call whose children were reused, the calls of the failed run that had made them. */
  readonly #builtOn = new Map<string, Set<string | undefined>>()
  #foresight?: Promise<Foresight>
  #sorted?: Promise<void>

  constructor(state: RunState, foresee: () => Promise<Foresight>) {
    this.claims = new Claims(state)
    this.#state = state
    this.#foresee = foresee
  }

  async reuse(passage: Passage): Promise<Outcome | undefined> {
    const { call, binding, info } = passage
    const earlier = earlierOf(this.#state, call)
    if (earlier && isFailedRead(earlier) && !earlier.isFailureKept) await this.#sortFailures(passage.scope.log)
    if (earlier?.status === 'ok' || earlier?.isFailureKept) {
      const { answer } = earlier
      if (!answer)
        throw retryRefused(
          `${named(call)} was made, but its answer was lost. Retry with "made": {"${earlier.id}": true} beside retry_of.`,
        )
      passage.endsAs = earlier.status
      if (call.parentId && earlier.parentId)
        this.#builtOn.set(call.parentId, (this.#builtOn.get(call.parentId) ?? new Set()).add(earlier.parentId))
      if (answer.error) return { ...answer, reused: true }
      return { ...answer, bytes: earlier.bytes, output: call.parentId && decode(answer.payload), reused: true }
    }
    if (earlier?.status === 'unknown') {
      if (!binding.idempotent || !earlier.idempotent || earlier.isBeingUndone)
        throw retryRefused(
          `${named(call)} got no sure answer in the failed run, so its effect is unknown. ${findOut(earlier)}`,
        )
      if (earlier.checked !== undefined && !call.question) info.input = sameInputAs(earlier.checked, info.input)
    }
    if (!call.readOnly && !call.attempted) await this.#checkAccounts(call, !!earlier)
    return undefined
  }

  /**
   * A failed read may have made the script skip an item, or make a write, as in "not found, so create it". A scout makes
   * all such reads again, and those keep their failure without which it misses a write.
   */
  #sortFailures(log: Log): Promise<void> {
    this.#sorted ??= this.#foresee().then(({ claims }) => {
      if (!log.state.end && log.state.status === 'running')
        log.append({ type: 'failuresKept', ids: claims.failuresBeforeUnclaimedWrites().map(({ id }) => id) })
      this.#foresight = undefined
    })
    return this.#sorted
  }

  /**
   * A scout cannot see what tools do within themselves. So a child's write is judged by its tool, and by whether its parent
   * has built on part of what an earlier parent did, and left the rest, which may have taken that part back.
   */
  async #checkAccounts(call: Call, isKnown: boolean): Promise<void> {
    const mayBeRepeated = (earlier: Call): boolean => !isKnown && earlier.tool === call.tool
    const builtOn = call.parentId ? this.#builtOn.get(call.parentId) : undefined
    const stands = ({ status, parentId }: Call): boolean =>
      status === 'ok' && (call.parentId ? !!builtOn?.has(parentId) : !parentId)
    const findMissed = (claims: Claims): Call | undefined => {
      const missed = claims.unclaimedWrites()
      return missed.find(mayBeRepeated) ?? missed.find(stands)
    }
    const sight = !call.parentId && this.claims.hasUnclaimedWrites ? await this.#foresightOf(call) : undefined
    const missed = findMissed(this.claims) && findMissed(sight?.claims ?? this.claims)
    if (missed) throw refuseNewWrite(call, missed)
    if (sight?.takenBack) throw refuseTakenBack(...sight.takenBack)
  }

  /** One scout serves for as long as the script does as was foreseen. */
  async #foresightOf(call: Call): Promise<Foresight> {
    const latest = this.#foresight
    const known = await latest
    if (known?.writes.take(call, this.claims.unclaimedCount, this.#state.calls)) return known
    if (this.#foresight !== latest) return this.#foresightOf(call)
    this.#foresight = this.#foresee()
    return this.#foresight
  }
}
