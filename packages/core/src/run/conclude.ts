import { writesOf } from '../calls/retry.ts'
import { encode } from '../protocol/host-values.ts'
import { RunFailure } from './failure.ts'
import type { Ending, RunResult } from './result.ts'
import type { Run } from './run.ts'

async function pause({ state, setup }: Run, version: number): Promise<void> {
  if (!state.journal.turns) {
    throw new RunFailure(
      'LIMIT_EXCEEDED',
      `The run cannot pause for approval: its journal is over the limit (limits.maxJournalChars is ${setup.limits.maxJournalChars}).`,
    )
  }
  const stored = await setup.records.writeRun(
    state.runId,
    { stage: 'paused', sessionId: state.sessionId, state },
    version,
  )
  if (!stored)
    throw new RunFailure('ENGINE_ERROR', 'The run cannot pause for approval: its record in the store has expired.')
}

/**
 * Stores what outlives a run, and gives its result: a pause keeps everything, and a failure its writes.
 * @param version That of the run's record in the store, if it was resumed from there.
 */
export async function conclude(run: Run, reached: Ending, version = 0): Promise<RunResult> {
  const { runId, sessionId, seed, startedAt, ledger, isRetry } = run.state
  let ending = reached
  if (ending.status === 'suspended') {
    try {
      await pause(run, version)
      run.emit?.({ type: 'code_mode:execution_suspended', approvals: ending.approvals })
      return run.resultOf(ending)
    } catch (failure) {
      ending = run.failed(failure)
    }
  }

  const result = run.resultOf(ending)
  // A retry that never took over the earlier writes leaves no record: retrying it in turn would repeat them.
  const isRetriable = isRetry ?? ending.status === 'failed'
  if (isRetriable || version) {
    const keep = async (): Promise<unknown> => {
      const record = {
        sessionId,
        seed,
        startedAt,
        writes: writesOf(ledger),
        result: version ? encode(result, 'result') : undefined,
      }
      return run.setup.records.writeRun(runId, { stage: 'ended', ...record }, version)
    }
    // The result is true whether or not this is kept. Without the record, a retry is refused, and nothing repeats.
    await keep().catch(() => {})
  }
  run.emit?.({ type: 'code_mode:execution_finished', ...result })
  return result
}
