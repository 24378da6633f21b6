import { RunFailure } from '../base/failure.ts'
import { retryRefused } from '../calls/retry/retry.ts'
import type { Call } from '../log/call.ts'
import { inheritanceOf, inheritedEntry } from '../log/inheritance.ts'
import type { RunState } from '../log/state.ts'
import type { Opened } from '../store/logs.ts'
import { endOpened, heldHere } from './open.ts'
import type { Run } from './run.ts'

/** A retry that never took over the earlier writes knows of none: building on it would repeat them. */
const knowsItsWrites = ({ isRetry, inherited }: RunState): boolean => !isRetry || !!inherited

/** Applies what the model has found out about calls whose effect was unknown. */
function withFindings(calls: Call[], made: Record<string, boolean>): Call[] {
  const left = new Set(Object.keys(made))
  const found = calls.map((call): Call => {
    const isOpen = call.status === 'unknown' || (call.status === 'ok' && !call.answer)
    // Saying the same again, as each retry of a retry may, changes nothing.
    const isSame = made[call.id] === (call.status === 'ok')
    if (!left.has(call.id) || !(isOpen || isSame) || !left.delete(call.id) || !isOpen) return call
    const answer = call.answer?.error ? undefined : call.answer
    if (made[call.id]) return { ...call, status: 'ok', answer: answer ?? { payload: '' }, isBeingUndone: false }
    // A write that was taken back is a new one when it is made again.
    const idempotencyKey = call.isBeingUndone ? `${call.idempotencyKey}:again` : call.idempotencyKey
    return { ...call, status: 'error', idempotencyKey, isBeingUndone: false }
  })
  const [stray] = [...left].filter((id) => made[id] || calls.some((call) => call.id === id))
  if (stray) throw retryRefused(`"made" names ${stray}, which is not a call of unknown effect in the failed run.`)
  return found
}

/** Follows a run's retries. Gives the last of them, and the last that knows what has been written. */
async function followRetries({ host, state }: Run, retryOf: string): Promise<{ last: Opened; source: RunState }> {
  let last = await host.logs.open(retryOf, state.sessionId)
  if (!last && heldHere(host, retryOf, state.sessionId))
    throw retryRefused(`the run ${retryOf} has not ended: it is running.`)
  if (!last || !knowsItsWrites(last.log.state)) {
    throw retryRefused(
      `the run ${retryOf} is unknown, or has expired. Check what was done, then send a script without retry_of for what is left.`,
    )
  }
  let source = last.log.state
  for (let next = source.retriedBy; next && next !== state.runId; next = last.log.state.retriedBy) {
    last = await host.logs.open(next, state.sessionId)
    if (!last) throw retryRefused(`the run ${retryOf} was retried by ${next}, which has expired.`)
    if (knowsItsWrites(last.log.state)) source = last.log.state
  }
  return { last, source }
}

/** Takes over the writes of a failed run, or of the latest retry of it, so that no two runs can both build on them. */
export async function inherit(run: Run, retryOf: string, made: Record<string, boolean> = {}): Promise<void> {
  const { host, state, log, writer } = run
  for (;;) {
    const { last, source } = await followRetries(run, retryOf)
    const { runId, retriedBy, isUndoing } = last.log.state
    if (last.status === 'running' || last.status === 'suspended' || isUndoing)
      throw retryRefused(`the run ${runId} has not ended: it is ${isUndoing ? 'being undone' : last.status}.`)
    if (last.status === 'interrupted')
      endOpened(last, new RunFailure('ABORTED', 'The run was interrupted, and a retry took it over.'))
    const calls = withFindings(inheritanceOf(source), made)

    if (!retriedBy) {
      // This run is stored first, so that the failed one never points to a run that nobody can find.
      await writer.save()
      run.throwIfEnded()
      last.log.append({ type: 'retried', by: state.runId })
      if (!(await host.logs.save(last))) continue
    }
    run.throwIfEnded()
    return log.append(inheritedEntry(source, calls))
  }
}
