/** Taking up a run for which no caller is waiting, as a scheduler does. */
import type { Awaitable } from '../base/awaitable.ts'
import { consult } from '../calls/hooks.ts'
import { resolvePolicy } from '../config/policy.ts'
import type { RunResult } from '../log/result.ts'
import type { RunHead } from '../store/store.ts'
import { type RunSummary, summaryOf } from './list.ts'
import { resume } from './resume.ts'
import type { Host, ResumeOptions } from './run.ts'

export interface AdvanceOptions<Context = unknown> extends Pick<ResumeOptions, 'drainSignal'> {
  /** Gives the context in which a run goes on, such as its session's user. */
  contextFor?(run: RunSummary): Awaitable<Context>
}

const MAX_RECOVERIES = 3

/** It may be what killed its host. Only one such runs at a time, so that it does not take the others down with it again. */
export const isSuspect = ({ recoveries }: RunHead): boolean => recoveries >= MAX_RECOVERIES - 1

/** Rejects if the store, a callback or the policy fails, or the host has no room. The run is then as it was. */
export async function advance(
  host: Host,
  head: RunHead,
  { context, drainSignal }: Pick<ResumeOptions, 'context' | 'drainSignal'>,
): ReturnType<typeof resume> {
  const { runId, sessionId } = head
  const policy = { ...(await consult('policy callback', () => resolvePolicy(host, { context, sessionId }))), sessionId }
  return resume({ host, runId, answers: {}, policy, options: { context, drainSignal }, maxRecoveries: MAX_RECOVERIES })
}

export async function advanceRun(host: Host, runId: string, options: AdvanceOptions): Promise<RunResult | undefined> {
  const head = await host.logs.find(runId)
  if (!head) return undefined
  const { contextFor, drainSignal } = options
  const go = async (): Promise<RunResult> => {
    const context = await contextFor?.(summaryOf(head))
    return (await advance(host, head, { context, drainSignal })).result
  }
  return isSuspect(head) ? host.inTurn('a suspect', go) : go()
}
