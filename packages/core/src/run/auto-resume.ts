import { nextTask, sleep } from '../base/pacing.ts'
import { hasRoomFor } from '../log/memory.ts'
import type { RunResult } from '../log/result.ts'
import type { RunHead } from '../store/store.ts'
import { type AdvanceOptions, advance, isSuspect } from './advance.ts'
import { type RunSummary, summaryOf } from './list.ts'
import type { Host } from './run.ts'

export interface AutoResumeOptions<Context = unknown> extends Pick<AdvanceOptions<Context>, 'contextFor'> {
  /** Is told how far each run got that this host took up, gave up, or found to have a write of unknown effect. */
  onResult?(result: RunResult): unknown
  /** Is told when the store, a callback or a policy fails. The run is tried again later. */
  onError?(error: unknown, run?: RunSummary): unknown
}

const POLL_MS = 100
/** So many are taken up in one turn of the event loop, where they can share the store's commits. */
const BATCH = 50
const MAX_PAUSE_MS = 60_000

/** Takes up the runs that are due or interrupted, until the signal aborts or the host drains. */
export async function autoResume(host: Host, options: AutoResumeOptions, stopped: AbortSignal): Promise<void> {
  const underWay = new Map<string, RunHead>()
  const putOff = new Map<string, { until: number; pauseMs: number }>()
  const report = async (error: unknown, run?: RunSummary): Promise<unknown> => options.onError?.(error, run)
  // The rest of the host's room is for new runs, which would be refused where these can wait.
  const room = Math.ceil((host.limits.maxConcurrentRuns * 3) / 4)
  const isOver = (): boolean => stopped.aborted || host.isDraining
  let wake = (): void => {}

  async function takeUp(head: RunHead): Promise<void> {
    const { runId } = head
    try {
      const context = await options.contextFor?.(summaryOf(head))
      if (isOver()) return
      const { result, isOwn } = await advance(host, head, { context })
      if (isOwn) await options.onResult?.(result)
      if (!isOwn || result.status === 'interrupted') putOffRun(runId)
    } catch (error) {
      putOffRun(runId)
      await report(error, summaryOf(head)).catch(() => {})
    }
  }

  function putOffRun(runId: string): void {
    const pauseMs = Math.min((putOff.get(runId)?.pauseMs ?? POLL_MS) * 2, MAX_PAUSE_MS)
    putOff.set(runId, { until: Date.now() + pauseMs, pauseMs })
  }

  function* notYetHeld(): Iterable<RunHead> {
    for (const [runId, head] of underWay) if (!host.held.has(runId)) yield head
  }

  /** Gives whether more is due than there was room for. */
  async function poll(): Promise<boolean> {
    for (const [runId, { until }] of putOff) if (until + MAX_PAUSE_MS < Date.now()) putOff.delete(runId)
    if (underWay.size >= room) return true
    let taken = 0
    for (const head of await host.logs.list({ isDue: true, limit: room + 1 + putOff.size })) {
      const { runId } = head
      if (isOver()) break
      if (underWay.size >= room) return true
      if (underWay.has(runId) || host.held.has(runId) || (putOff.get(runId)?.until ?? 0) > Date.now()) continue
      if (isSuspect(head) && [...underWay.values()].some(isSuspect)) continue
      // Many large logs would fill the heap just by being read.
      if (underWay.size && !hasRoomFor(head.chars ?? 0, notYetHeld(), host.limits.maxJournalChars)) continue
      underWay.set(runId, head)
      void takeUp(head).then(() => {
        underWay.delete(runId)
        if (underWay.size <= room / 2) wake()
      })
      if (++taken % BATCH === 0) await nextTask()
    }
    return false
  }

  while (!isOver()) {
    const isBehind = await poll().catch((error) => void report(error).catch(() => {}))
    const hasRoom = new Promise<void>((resolve) => {
      wake = isBehind ? resolve : () => {}
    })
    await Promise.race([hasRoom, sleep(POLL_MS, stopped)])
  }
}
