import { RunFailure } from '../base/failure.ts'
import { type UndoReport, undoCalls } from '../calls/undo.ts'
import { admitted, type Policy } from '../config/policy.ts'
import { hadEffect } from '../log/call.ts'
import { inheritanceOf, inheritedEntry } from '../log/inheritance.ts'
import type { Opened } from '../store/logs.ts'
import { patiently } from '../store/patience.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import { arrive } from './arrive.ts'
import { heldHere, inTime, lookUntil, open } from './open.ts'
import type { Host, ResumeOptions, Run } from './run.ts'

/** The script may have used up the run's time, so each commit of an undo has as long again. */
const save = ({ writer, limits, abortSignal }: Run): Promise<void> =>
  patiently(writer.save(), limits.timeout, abortSignal)

/** The runs that this one retried have its inherited writes on record too, and must not go on saying that they stand. */
async function tellEarlierRuns({ host, state }: Run): Promise<void> {
  const undone = (state.inherited ?? []).filter(({ status }) => status === 'undone')
  const runIds = new Set(undone.map(({ id }) => id.slice(0, id.lastIndexOf('-'))))
  for (const runId of runIds) {
    for (let isSaved = runId === state.runId; !isSaved; ) {
      const opened = await host.logs.open(runId, state.sessionId)
      if (!opened) break
      const { byId, retriedBy } = opened.log.state
      for (const { id } of undone)
        if (byId.get(id)?.status === 'ok') opened.log.append({ type: 'undoSettled', id, status: 'undone' })
      isSaved = !opened.log.unsaved.length || (await host.logs.save(opened))
      if (retriedBy) runIds.add(retriedBy)
    }
  }
}

/** Takes back the writes of a run that has ended and that this host holds. If that is cut short, the run is left interrupted. */
export async function undoHeld(run: Run, catalogue: Catalogue, context: unknown): Promise<UndoReport> {
  const { log, state, host, limits } = run
  if (!state.isUndoing) log.append({ type: 'undoBegan' })
  // The run's own flag is also set when its script has thrown.
  const isDraining = (): boolean => host.isDraining || !!run.options.drainSignal?.aborted
  let isDone = false
  try {
    const report = await undoCalls({
      log,
      context,
      limits,
      catalogue,
      practice: host.options.practice,
      gates: host.gates,
      signal: run.abortSignal,
      isDraining,
      save: () => save(run),
    })
    if (state.inherited) await save(run).then(() => patiently(tellEarlierRuns(run), limits.timeout, run.abortSignal))
    isDone = !isDraining() || !report.failed.length
    return report
  } finally {
    const { durationMs, cpuMs } = state
    log.append(isDone ? { type: 'undoEnded' } : { type: 'released', status: 'interrupted', durationMs, cpuMs })
  }
}

/** Holds a run that has just been taken up for its undo, and sees that through. */
export const undoTakenUp = (run: Run, policy: Policy): Promise<UndoReport> =>
  run.hold(() => undoHeld(run, admitted(policy), policy.context).finally(() => save(run)))

const refused = (why: string): RunFailure => new RunFailure('POLICY_ERROR', `The run cannot be undone: ${why}`)

/** A retry answers for the writes of the run that it took over. */
async function openLatest(host: Host, runId: string, sessionId: string | undefined): Promise<Opened> {
  let latest = await open(host, runId, sessionId)
  let source = latest.log.state
  for (let next = source.retriedBy; next; next = latest.log.state.retriedBy) {
    latest = await open(host, next, sessionId)
    const { state } = latest.log
    if (!state.end) throw refused(`its retry ${next} is ${latest.status}. Cancel that first.`)
    if (state.calls.some((call) => hadEffect(call) && !call.reused))
      throw refused(`its retry ${next} has built on its writes. Undo that run, which takes back the writes of both.`)
    if (state.inherited) source = state
  }
  // A retry that was cut off before it had stored what it took over is still the one that the next retry looks at.
  if (source !== latest.log.state) latest.log.append(inheritedEntry(source, inheritanceOf(source)))
  return latest
}

export async function undoRun(host: Host, runId: string, policy: Policy, options: ResumeOptions): Promise<UndoReport> {
  admitted(policy)
  const { result } = await lookUntil<UndoReport>(host, runId, options, async () => {
    const local = heldHere(host, runId, policy.sessionId)
    if (local?.state.end) return { after: local.done }
    const opened = local ? undefined : await inTime(host, options, openLatest(host, runId, policy.sessionId))
    if (!opened?.log.state.end) throw refused(`it is ${opened?.status ?? 'running'}. Cancel it first.`)
    if (opened.status === 'running') throw refused('another host is undoing it now.')
    opened.log.append(opened.log.state.isUndoing ? { type: 'resumed' } : { type: 'undoBegan' })
    return arrive(host, opened, options, (run) => undoTakenUp(run, policy))
  })
  return result
}
