import type { Outcome, Telemetry } from '../capture/record.ts'
import { sum } from '../sum.ts'
import { type Estimate, estimateMean, estimateShare } from './estimate.ts'

const COUNTED = ['executeCalls', 'compileFailures', 'runtimeFailures', 'redundantSchemaChecks'] as const

/** The absolute figures of one model in one mode. Means are for one task, and counts are totals. */
export interface Summary extends Pick<Telemetry, (typeof COUNTED)[number]> {
  runs: number
  /** Runs that ended in an error. They count as wrong. */
  errors: number
  correct: Estimate | null
  firstTry: Estimate | null
  tokens: Estimate | null
  wallMs: Estimate | null
  timeToFirstTokenMs: Estimate | null
  turns: Estimate | null
  toolCalls: Estimate | null
}

export function summarise(runs: Outcome[]): Summary {
  // To be refused by a provider is quick, and must not pass for speed.
  const served = runs.filter(({ error }) => error?.kind !== 'provider')
  const totals = COUNTED.map((name) => [name, sum(runs.map(({ telemetry }) => telemetry[name]))])
  return {
    runs: runs.length,
    errors: runs.filter(({ error }) => error).length,
    correct: estimateShare(runs, ({ correct }) => correct),
    firstTry: estimateShare(runs, ({ telemetry }) => telemetry.firstTry),
    tokens: estimateMean(runs, ({ telemetry }) => telemetry.tokens?.total),
    wallMs: estimateMean(served, ({ telemetry }) => telemetry.wallMs),
    timeToFirstTokenMs: estimateMean(runs, ({ telemetry }) => telemetry.timeToFirstTokenMs),
    turns: estimateMean(served, ({ telemetry }) => telemetry.turns),
    toolCalls: estimateMean(served, ({ telemetry }) => telemetry.toolCalls),
    ...(Object.fromEntries(totals) as Pick<Summary, (typeof COUNTED)[number]>),
  }
}
