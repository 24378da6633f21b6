import type { Claims } from '../calls/retry/claims.ts'
import type { Turn } from '../log/entries.ts'
import type { Run } from './run.ts'

/**
 * The time and randomness of a script's next turn. A retry has those of the failed run while it has writes to account
 * for, so that the ids and dates in them match, and the present's from then on.
 * @param seed The seed that the script has now, or nothing before its first turn.
 */
export function nextMoment(
  { state, deadline }: Run,
  claims: Claims | undefined,
  seed: number[] | undefined,
  outputChars: number,
): Pick<Turn, 'clock' | 'seed'> {
  const recorded = claims?.nextMoment()
  const now = (recorded && (seed ? recorded : state.began)?.now) ?? Date.now()
  const wanted = recorded?.seed ?? state.laterSeed
  const usedMs = Math.round(deadline.durationMs - state.wokeAtMs)
  return {
    clock: [now, usedMs, Math.round(deadline.cpuMs), state.refusals, outputChars],
    seed: seed && wanted?.some((word, index) => word !== seed[index]) ? wanted : undefined,
  }
}
