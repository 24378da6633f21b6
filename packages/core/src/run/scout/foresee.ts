import { Claims } from '../../calls/retry/claims.ts'
import { Expected } from '../../calls/retry/expected.ts'
import { idsPassedOn } from '../../calls/retry/passed-on.ts'
import type { Foresight } from '../../calls/retry/retry.ts'
import type { Write } from '../../calls/retry/steps.ts'
import { findTakenBack } from '../../calls/retry/taken-back.ts'
import { answerToReuse } from '../../log/call.ts'
import { earlierOf } from '../../log/state.ts'
import { createStandIns, earlierFor, isPlainRead, latestAnswers, preview, read } from './answers.ts'
import { withOtherFlags, withOtherIds, withOtherValues } from './disguise.ts'
import { type Base, type Sighting, scout, type Told } from './scout.ts'

interface Sight extends Foresight {
  /** Its way to the failed run's writes led past the answer of a tool that has never given one. */
  isDoubtful: boolean
  /** The script threw or was dropped before the scout had seen enough. */
  hasFailed: boolean
}

/** How far a scout goes on once every write is accounted for, beyond a call for each write that it has seen. */
const FURTHER_CALLS = 10

/** The script's text, and then each skill that it may call, as one more function. */
function sourceWithSkills({ run, catalogue }: Base): string {
  let { source } = run.state
  const names = new Set(source.match(/\w+/g))
  for (const name of names) {
    const skill = catalogue.skillNames.includes(name) ? catalogue.find(name)?.tool.source : undefined
    if (skill === undefined) continue
    source += `\nasync function ${name}(input) {\n${skill.replace(/^/gm, '  ')}\n}`
    for (const word of skill.match(/\w+/g) ?? []) names.add(word)
  }
  return source
}

/** @param disguise Changes each answer that is made up for a tool that has never given one. */
async function look(base: Base, disguise = (payload: string): string => payload): Promise<Sight> {
  const { state } = base.run
  const claims = new Claims(state)
  const writes = new Expected()
  const own = state.calls.filter(({ readOnly, parentId }) => !readOnly && !parentId)
  /** The script's writes in their order, each under the call or the sighting that it is known by. */
  const order = new Map<object, Write>(own.map((call) => [call, { ...call, earlier: earlierOf(state, call) }]))
  const standIn = createStandIns(base)
  const answered = latestAnswers(base)
  const source = sourceWithSkills(base)
  // With another item's id, a new write's sequel would be taken for that item's.
  const withNewIds = withOtherIds(idsPassedOn(state.inherited ?? [], source))
  let isDoubtful = false
  /** A new write stands before one that was made. */
  let hasGap = false
  /** It is set once every write is accounted for. It then only remains to see how the items with a gap go on. */
  let callsLeft: number | undefined

  async function makeUp(sighting: Sighting): Promise<Told> {
    const previewed = await preview(base, sighting)
    if (previewed.error) return previewed
    if (isPlainRead(sighting, previewed)) return read(base, sighting)
    const payload = await standIn(sighting, previewed.input)
    if (answered.has(sighting.tool)) return { payload: withNewIds(payload) }
    isDoubtful ||= claims.hasUnclaimedWrites
    return { payload: disguise(payload) }
  }

  async function answer(sighting: Sighting): Promise<Told> {
    const earlier = earlierFor(base, claims, sighting)
    const key = sighting.call ?? sighting
    const isWrite = !sighting.binding.tool.readOnly
    if (isWrite && !sighting.call) order.set(key, { ...sighting, earlier })
    const recorded = answerToReuse(earlier)
    if (recorded) return { ...recorded, earlier }
    if (isWrite) writes.add(sighting, claims.unclaimedCount)
    if (claims.hasUnclaimedWrites) hasGap ||= isWrite
    else callsLeft ??= hasGap ? order.size + FURTHER_CALLS : 0
    if (callsLeft !== undefined && callsLeft-- <= 0) throw new Error('The scout has seen enough.')

    // A real write is slower than a recorded answer. So all that does not wait for this one comes before it.
    const write = order.get(key)
    const moveToEnd = (): unknown => order.delete(key) && order.set(key, write as Write)
    return { ...(await makeUp(sighting)), onLateDelivery: write && moveToEnd }
  }

  const reachesEnd = await scout(base, { answer, claims })
  for (const earlier of claims.unclaimedWrites()) if (!earlier.parentId) order.set(earlier, { ...earlier, earlier })
  const reads = [...(state.inherited ?? []), ...state.calls].filter(({ readOnly, reused }) => readOnly && !reused)
  const takenBack = findTakenBack({ source, writes: [...order.values()], reads, reachesEnd })
  return { claims, writes, takenBack, isDoubtful, hasFailed: !reachesEnd && callsLeft === undefined }
}

/**
 * Finds which of the failed run's writes a retry is going to account for, if its new writes succeed. A script may take a
 * made-up answer for a failure, and so seem to account for the writes of its `catch`. Hence such an answer counts only if
 * the script gets to its end, and another answer does not take it there with fewer writes.
 */
export async function foresee(base: Base): Promise<Foresight> {
  const unforeseen = new Claims(base.run.state)
  let sight = await look(base)
  if (sight.isDoubtful && !sight.hasFailed && !sight.claims.hasUnclaimedWrites) {
    const [otherValues, otherFlags] = [withOtherValues(base.run.state.source), withOtherFlags()]
    const other = await look(base, (payload) => otherFlags(otherValues(payload)))
    if (other.claims.hasUnclaimedWrites && !other.hasFailed) sight = other
  }
  return sight.isDoubtful && sight.hasFailed ? { ...sight, claims: unforeseen } : sight
}
