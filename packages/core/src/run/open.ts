/** Finding a run, and changing one that this host does not hold. */
import { RunFailure } from '../base/failure.ts'
import { createEmit } from '../log/events.ts'
import { eventsOf } from '../log/fold-events.ts'
import { type RunResult, resultOf } from '../log/result.ts'
import { emptyState } from '../log/state.ts'
import type { Opened } from '../store/logs.ts'
import { patiently } from '../store/patience.ts'
import { toRunError } from './explain.ts'
import type { Host, ResumeOptions, Run } from './run.ts'

export const notFound = (runId: string): RunFailure =>
  new RunFailure('POLICY_ERROR', `There is no run ${runId} in this session. It is unknown, or has expired.`, {
    name: 'RunNotFound',
  })

/** The result of a request that was refused. It says nothing of the run itself, which is as it was. */
export function refusal({ limits }: Host, runId: string, failure: unknown): RunResult {
  const end = { error: toRunError(RunFailure.from(failure), '') }
  return resultOf({ ...emptyState(runId), status: 'failed', end, maxOutputTokens: limits.maxOutputTokens })
}

/** Waits for the store on behalf of a run that is not held yet, and so has no deadline. */
export const inTime = <T>({ limits }: Host, { signal }: ResumeOptions, work: Promise<T>): Promise<T> =>
  patiently(work, limits.timeout, signal)

/** What one look at a run leads to. With no result, look again. `isOwn` says that this host changed the run. */
export type Step<T = RunResult> = { result?: T | Promise<T>; after?: Promise<unknown>; isOwn?: boolean }

/** Looks at a run, for one caller at a time, until that gives a result. */
export async function lookUntil<T>(
  host: Host,
  runId: string,
  { signal }: ResumeOptions,
  look: () => Promise<Step<T>>,
): Promise<{ result: T; isOwn?: boolean }> {
  const heedingSignal = <U>(work: Promise<U>): Promise<U> =>
    signal ? patiently(work, Number.POSITIVE_INFINITY, signal) : work
  for (;;) {
    const { result, after, isOwn } = await heedingSignal(host.inTurn(runId, look))
    if (result) return { result: await result, isOwn }
    await heedingSignal(Promise.resolve(after)).catch(() => {
      throw new RunFailure('ABORTED', 'The host stopped waiting for the run, which is under way.')
    })
  }
}

/** The run, if this host holds it. Until its policy has been resolved, it belongs to no session. */
export function heldHere({ held }: Host, runId: string, sessionId: string | undefined): Run | undefined {
  const run = held.get(runId)
  return run?.isAdmitted && run.state.sessionId === sessionId ? run : undefined
}

export async function open({ logs }: Host, runId: string, sessionId: string | undefined): Promise<Opened> {
  const opened = await logs.open(runId, sessionId)
  if (!opened) throw notFound(runId)
  return opened
}

export const resultOfOpened = ({ log, status }: Opened): RunResult => resultOf(log.state, status)

export function endOpened({ log }: Opened, failure: RunFailure): void {
  const { durationMs, cpuMs } = log.state
  log.append({ type: 'ended', error: toRunError(failure, ''), durationMs, cpuMs })
}

/** Stores what has been appended to an opened log, and then announces it. Gives false if another host wrote first. */
export async function saveOpened(host: Host, opened: Opened, options: ResumeOptions = {}): Promise<boolean> {
  const { state, unsaved } = opened.log
  const entries = [...unsaved]
  if (!entries.length) return true
  const isHeldElsewhere = opened.status === 'running'
  if (!(await host.logs.save(opened))) return false
  // The host that holds a run announces what it is sent.
  const emit = isHeldElsewhere
    ? undefined
    : createEmit(state.runId, [host.options.onEvent, options.onEvent], options.emitCustomEvent)
  for (const entry of emit ? entries : []) for (const event of eventsOf(state, entry)) emit?.(event, entry.at)
  return true
}
