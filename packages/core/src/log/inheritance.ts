import { type Call, hadEffect } from './call.ts'
import type { EntryBody } from './entries.ts'
import { earlierOf, type RunState } from './state.ts'

/**
 * The calls that a run answers for: its own, and those of the runs that it retries. Each is there once, so a call that
 * was reused gives way to the one that really ran, and a call that was made again gives way to its later attempt.
 */
export function standingCalls(state: RunState): Call[] {
  const replaced = new Set<Call | undefined>()
  const own = state.calls.flatMap((call) => {
    if (call.scout || !(call.reused || call.attempted)) return []
    const earlier = earlierOf(state, call)
    replaced.add(earlier)
    const { reused, parentId, heardIn = earlier?.heardIn } = call
    return reused && earlier ? { ...earlier, reused, parentId, heardIn } : call
  })
  return [...own, ...(state.inherited ?? []).filter((call) => !replaced.has(call))]
}

/** What a retry of this run must know: its writes, and the reads on which those were decided. */
export function inheritanceOf(state: RunState): Call[] {
  const calls = standingCalls(state)
  const own = new Set(state.calls)
  const lastWrite = calls.findLastIndex(hadEffect)
  const lastOwnWrite = calls.findLastIndex((call) => hadEffect(call) && (own.has(call) || call.reused))
  const parentsOfUndone = new Set(calls.filter(({ status }) => status === 'undone').map(({ parentId }) => parentId))

  // A call that says it only reads, and whose children wrote, is reused like any write.
  const wroteWithin = new Set<string | undefined>()
  for (const call of calls.toReversed()) if (hadEffect(call) || wroteWithin.has(call.id)) wroteWithin.add(call.parentId)

  const isNeeded = (call: Call, index: number): boolean => {
    if (!call.readOnly) return call.status !== 'undone'
    if (wroteWithin.has(call.id)) return call.status === 'ok'
    const isAnswered = !!call.answer && !call.parentId
    return isAnswered && index < (own.has(call) ? lastOwnWrite : lastWrite)
  }
  return calls.filter(isNeeded).map(({ question, wait, given, earlierId, reused, isFailureKept, ...call }) => {
    if (wroteWithin.has(call.id)) call.readOnly = undefined
    if (given && (!call.answer || call.answer.error) && call.status === 'ok' && !given.error)
      call.answer = { payload: given.payload }
    // Part of its work has been taken back, so neither reusing it nor making it again is sure to be right.
    if (call.status === 'ok' && parentsOfUndone.has(call.id)) return { ...call, status: 'unknown', isBeingUndone: true }
    return call
  })
}

/** The entry by which a retry takes over these calls, with the seed and the time that the first run of all began on. */
export function inheritedEntry(source: RunState, calls: Call[]): EntryBody {
  const { seed = source.seed, now = source.startedAt } = source.began ?? {}
  return { type: 'inherited', calls, seed, began: now }
}
