import { RunFailure } from '../base/failure.ts'
import { hadEffect } from '../log/call.ts'
import type { Entry } from '../log/entries.ts'
import { eventsOf, finishedEvent } from '../log/fold-events.ts'
import type { Log } from '../log/log.ts'
import { type RunResult, resultOf } from '../log/result.ts'
import { patiently } from '../store/patience.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import { resultOfOpened } from './open.ts'
import { cancelled, type Ending, type Run } from './run.ts'
import { undoHeld } from './undo.ts'

/** A failed run with no writes is kept without its reads' answers, if its log is larger than this. */
const MAX_UNUSED_CHARS = 2 ** 20

/** The default store, in memory, cannot stall. */
const inTime = <T>(run: Run, work: Promise<T>): Promise<T> =>
  run.host.options.store ? patiently(work, run.deadline.timeLeft(), run.abortSignal) : work

/** An event has its entry's time, so that it is the same when it is read from the log. */
const timeOf = ({ entries }: Log, type: Entry['type']): number | undefined =>
  entries.findLast((entry) => entry.type === type)?.at

async function keepValues({ host, state, writer, limits }: Run, sessionId: string): Promise<void> {
  // If the host dies after the commit, the run must replay to the same end.
  if (writer.wasUsed) await writer.save()
  await host.sessions.commit(sessionId, state, limits)
}

async function suspend(run: Run, sleepMs: number | undefined): Promise<RunResult> {
  const { log, state, limits, deadline, emit } = run
  if (state.sessionId && (await inTime(run, run.host.sessions.hasEndedUnder(state)))) throw cancelled()
  if (!state.turns) {
    const limit = `limits.maxJournalChars is ${limits.maxJournalChars}`
    throw new RunFailure('LIMIT_EXCEEDED', `The run cannot pause: its log did not fit in the host's memory (${limit}).`)
  }
  log.append({ type: 'released', status: 'suspended', sleepMs, durationMs: deadline.durationMs, cpuMs: deadline.cpuMs })
  const released = log.entries.at(-1)
  await inTime(run, run.writer.save())
  for (const event of emit && released ? eventsOf(state, released) : []) emit?.(event, released?.at)
  return resultOf(state)
}

/** Lets go of a run that has not ended. If another host has taken it over, the store says how it stands. */
async function interrupt(run: Run): Promise<RunResult> {
  const { host, log, state, writer, deadline } = run
  if (!writer.isLost) {
    log.append({ type: 'released', status: 'interrupted', durationMs: deadline.durationMs, cpuMs: deadline.cpuMs })
    await inTime(run, writer.save()).catch((failure) => {
      if (!writer.isStored) throw failure
    })
  }
  run.emit?.({ type: 'code_mode:execution_interrupted' }, writer.isLost ? undefined : timeOf(log, 'released'))
  const opened = writer.isLost && (await inTime(run, host.logs.open(state.runId, state.sessionId)).catch(() => {}))
  return opened ? resultOfOpened(opened) : resultOf(state, 'interrupted')
}

async function end(
  run: Run,
  ending: Ending & { status: 'completed' | 'failed' },
  undo?: () => Promise<unknown>,
): Promise<RunResult> {
  const { log, state, writer, deadline } = run
  const outcome = ending.status === 'completed' ? { payload: ending.payload } : { error: ending.error }
  const mayBeRetried = !!outcome.error && state.toolNames !== undefined && !state.isRetry
  const hasWritten = state.calls.some(({ attempted, readOnly }) => attempted && !readOnly)
  if (mayBeRetried && !writer.wasUsed && !hasWritten && log.chars > MAX_UNUSED_CHARS) log.shed()
  log.append({ type: 'ended', ...outcome, durationMs: deadline.durationMs, cpuMs: deadline.cpuMs })
  const hasWrites = (): boolean => state.calls.some(hadEffect) || !!state.inherited?.some(hadEffect)
  if (undo && outcome.error && outcome.error.code !== 'ABORTED' && hasWrites()) await undo().catch(() => {})
  if (writer.wasUsed || hasWritten || mayBeRetried) await inTime(run, writer.save()).catch(() => {})
  if (writer.isLost) return interrupt(run)

  // Until the store has the failure, another host may recover the run, and go on with its writes.
  const result = resultOf(state, outcome.error && run.owesEnd ? 'interrupted' : state.status)
  if (result.status === 'failed' && outcome.error) result.error = outcome.error
  if (result.status === 'interrupted') run.emit?.({ type: 'code_mode:execution_interrupted' })
  else run.emit?.(finishedEvent(result), timeOf(log, 'ended'))
  return result
}

/** Logs how the script ended, stores what outlives it, and gives the run's result. It never rejects. */
export async function conclude(
  run: Run,
  ending: Ending,
  given?: { catalogue: Catalogue; context: unknown },
): Promise<RunResult> {
  const { state, host } = run
  try {
    if (ending.status === 'suspended') return await suspend(run, ending.sleepMs)
    if (ending.status === 'interrupted') return await interrupt(run)
    if (ending.status === 'completed' && state.sessionId && state.stored.size)
      await inTime(run, keepValues(run, state.sessionId))
  } catch (failure) {
    return conclude(run, run.endingFor(failure), given)
  }
  return end(
    run,
    ending,
    given && host.options.undoOnFailure ? () => undoHeld(run, given.catalogue, given.context) : undefined,
  )
}
