import { sleep } from '../base/pacing.ts'
import { type RunResult, resultOf } from '../log/result.ts'
import { endOpened, heldHere, open, resultOfOpened, saveOpened } from './open.ts'
import { cancelled, type Host } from './run.ts'

/** The host that holds a run looks for a cancellation once a second. */
const PATIENCE_MS = 3000

/** Ends a run wherever it is. It is still `running` only if the host that holds it is slow to notice. */
export async function cancelRun(host: Host, runId: string, sessionId: string | undefined): Promise<RunResult> {
  const giveUpAt = Date.now() + PATIENCE_MS
  for (;;) {
    const local = heldHere(host, runId, sessionId)
    if (local) {
      local.stop(cancelled())
      await local.done
      if (local.state.end && !local.writer.isLost && !local.owesEnd) return resultOf(local.state)
    }
    const opened = await open(host, runId, sessionId)
    const { log, status } = opened
    if (log.state.end) return resultOfOpened(opened)
    if (status !== 'running') endOpened(opened, cancelled())
    else if (!log.state.isCancelled) log.append({ type: 'cancelAsked' })
    if (!(await saveOpened(host, opened))) continue
    if (log.state.end || Date.now() > giveUpAt) return resultOfOpened(opened)
    await sleep(100)
  }
}

async function cancelUnheld(host: Host, sessionId: string): Promise<void> {
  for (const status of host.logs.canList ? (['suspended', 'interrupted'] as const) : (['suspended'] as const)) {
    for (let after: { startedAt: number; runId: string } | undefined; ; ) {
      const heads = await host.logs.list({ sessionId, status, after, limit: 100 })
      for (const { runId } of heads) await cancelRun(host, runId, sessionId)
      after = heads.at(-1)
      if (!after) break
    }
  }
}

/** Forgets a session's values and approvals, and cancels its runs that no host holds. */
export async function endSession(host: Host, sessionId: string): Promise<void> {
  if (typeof sessionId !== 'string' || !sessionId) throw new TypeError("endSession takes a session's id.")
  const isRunning = [...host.held.values()].some((run) => !run.isAdmitted || run.state.sessionId === sessionId)
  const mayBeInUse = isRunning || !!host.options.store
  host.observer.forget(sessionId, isRunning)
  const ending = mayBeInUse ? host.sessions.end(sessionId, host.limits) : host.sessions.delete(sessionId)
  await ending.finally(() => cancelUnheld(host, sessionId))
  // A run that begins after this must not begin in the same millisecond.
  if (mayBeInUse) await sleep(2)
}
