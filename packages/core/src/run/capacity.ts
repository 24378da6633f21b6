import { RunFailure } from '../base/failure.ts'
import type { Log } from '../log/log.ts'
import { hasRoomFor } from '../log/memory.ts'
import type { RunState } from '../log/state.ts'
import type { Host } from './run.ts'

/** Throws if there is no room for one more run. The last quarter of the room is for sessions that have none under way. */
export function checkCapacity({ held, arriving }: Host, { sessionId }: RunState, max: number): void {
  const reserved = Math.ceil(max / 4)
  if (held.size + arriving.size < max - reserved) return
  const runs = [...arriving.keys(), ...[...held.values()].filter((run) => run.isAdmitted)]
  const hasOwn = sessionId !== undefined && runs.some(({ state }) => state.sessionId === sessionId)
  if (runs.length < (hasOwn ? max - reserved : max)) return
  const whose = runs.length < max ? "this session's share of the limit" : 'the limit'
  const message = `The number of scripts that run at once is over ${whose} (limits.maxConcurrentRuns is ${max}).`
  throw new RunFailure('LIMIT_EXCEEDED', message)
}

/** Throws if a stored run does not fit in memory now. */
export function checkMemory({ arriving }: Host, { state, chars }: Log, max: number): void {
  if (!state.turns || state.isUndoing || hasRoomFor(chars, arriving.keys(), max)) return
  const message = `The host has too little memory free for this run's log (limits.maxJournalChars, or less on a small heap). Resume it later.`
  throw new RunFailure('LIMIT_EXCEEDED', message)
}
