import { RunFailure } from '../base/failure.ts'
import { sleep } from '../base/pacing.ts'
import { isWaitAnswer } from '../calls/decisions.ts'
import { consult } from '../calls/hooks.ts'
import { admitted, type Policy, resolvePolicy } from '../config/policy.ts'
import { driverFor } from '../config/setup.ts'
import { type RunResult, resultOf } from '../log/result.ts'
import { hasNews, hasUnsettledWrite, type RunState, wakeAt } from '../log/state.ts'
import type { Opened } from '../store/logs.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import { type Answers, checkAnswers, entriesFor, isAheadOfLog } from './answers.ts'
import { arrive } from './arrive.ts'
import { checkCapacity, checkMemory } from './capacity.ts'
import { drive } from './drive.ts'
import {
  endOpened,
  heldHere,
  inTime,
  lookUntil,
  notFound,
  refusal,
  resultOfOpened,
  type Step,
  saveOpened,
} from './open.ts'
import { cancelled, type Host, type ResumeOptions, type Run } from './run.ts'
import { undoTakenUp } from './undo.ts'

/** A host stores what it has logged at least once a second. */
const CATCH_UP_MS = 1500

export interface Resumption {
  host: Host
  runId: string
  answers: Answers
  policy: Policy
  options: ResumeOptions
  /** A run that has been recovered this often with no progress is given up. */
  maxRecoveries?: number
  /** The answers are stored, and taking the run up is left to another. */
  onlyAnswers?: boolean
}

/** Whoever resumes a run, it has no tool that it lacked when it began. */
function asAtStart(catalogue: Catalogue, { toolNames }: RunState): Catalogue {
  if (toolNames === catalogue.namesJson) return catalogue
  const had = new Set(JSON.parse(toolNames ?? '[]'))
  return catalogue.with(catalogue.bindings.filter(({ name }) => had.has(name)))
}

async function answerHere(run: Run, { host, answers, options, onlyAnswers }: Resumption): Promise<Step> {
  if (run.hasEnded) return { after: run.done }
  const entries = entriesFor(run.state, answers)
  for (const entry of entries) run.log.append(entry)
  if (entries.length) await inTime(host, options, run.writer.save())
  // A second resume gets the first one's result. A value may come from within the very tool that the run is waiting for.
  const waits = !onlyAnswers && run.state.wasResumed && !Object.values(answers).some(isWaitAnswer)
  return waits ? { after: run.done } : { result: resultOf(run.state, 'running') }
}

async function takeUp(opened: Opened, { host, policy, options }: Resumption): Promise<Step> {
  const { log } = opened
  const { state } = log
  // Whatever can refuse the run does so now, while it is still as it was.
  const catalogue = asAtStart(admitted(policy), state)
  if (options.signal?.aborted)
    throw new RunFailure('ABORTED', 'The host aborted the resumption. The run is still paused.')
  driverFor(host, state.language)
  const { maxConcurrentRuns, maxJournalChars } = host.limitsOf(state)
  checkCapacity(host, state, maxConcurrentRuns)
  checkMemory(host, log, maxJournalChars)

  log.append({ type: 'resumed', isRecovery: state.status === 'running' })
  const { result } = await arrive(host, opened, options, async (run) => {
    if (state.isUndoing) return undoTakenUp(run, policy).then(() => resultOf(state))
    log.isBeingReplayed = state.turnCount > 0
    return followUp(run, await drive(run, () => ({ catalogue, context: policy.context })))
  })
  return { result, isOwn: true }
}

/** Gives whether the run can go on. If not, it logs why, where that is news. */
function canGoOn(opened: Opened, { maxRecoveries = Number.POSITIVE_INFINITY }: Resumption): boolean {
  const { log, status } = opened
  const { state } = log
  const { durationMs, cpuMs, recoveries, isUndoing } = state
  if (status !== 'suspended' && status !== 'interrupted') return false
  const isHopeless = state.status === 'running' && recoveries >= maxRecoveries
  if (isUndoing) {
    if (isHopeless) log.append({ type: 'undoEnded' })
    return !isHopeless
  }
  if (state.isCancelled) endOpened(opened, cancelled())
  else if (isHopeless) {
    const message = `The run was given up: its host died ${recoveries + 1} times in a row, with no progress between. A call marked unknown may have had its effect.`
    endOpened(opened, new RunFailure('ENGINE_ERROR', message, { name: 'RunGivenUp' }))
  } else if (status === 'suspended') return hasNews(state) || (wakeAt(state) ?? Number.POSITIVE_INFINITY) <= Date.now()
  else if (!hasUnsettledWrite(state)) return true
  else if (!state.isBlocked) log.append({ type: 'released', status, isBlocked: true, durationMs, cpuMs })
  return false
}

/** `endSession` misses a run that is let go of while it looks, or later. */
async function hasLostSession({ log: { state }, status }: Opened, { host, options }: Resumption): Promise<boolean> {
  if (!state.sessionId || state.end || status === 'running') return false
  return inTime(host, options, host.sessions.hasEndedUnder(state))
}

async function look(resumption: Resumption, patientUntil: number): Promise<Step> {
  const { host, runId, answers, policy, options } = resumption
  const local = heldHere(host, runId, policy.sessionId)
  if (local) return answerHere(local, resumption)

  const opened = await inTime(host, options, host.logs.open(runId, policy.sessionId))
  // A run that has only read is not in the store until one of its tools says that it waits.
  const isEarly = opened
    ? opened.status === 'running' && isAheadOfLog(opened.log.state, answers)
    : Object.entries(answers).some(([id, answer]) => isWaitAnswer(answer) && id.startsWith(`${runId}-`))
  if (isEarly && Date.now() < patientUntil) return { after: sleep(50) }
  if (!opened) throw notFound(runId)
  const { log } = opened
  for (const entry of entriesFor(log.state, answers)) log.append(entry)
  if (await hasLostSession(opened, resumption)) endOpened(opened, cancelled())
  else if (!resumption.onlyAnswers && canGoOn(opened, resumption)) return takeUp(opened, resumption)
  const isOwn = log.unsaved.length > 0
  return (await inTime(host, options, saveOpened(host, opened, options)))
    ? { result: resultOfOpened(opened), isOwn }
    : {}
}

/** Gives a run its answers and, if no host holds it and it can go on, takes it up. Rejects if it is refused. */
export function resume(resumption: Resumption): Promise<{ result: RunResult; isOwn?: boolean }> {
  const patientUntil = Date.now() + CATCH_UP_MS
  const { host, runId, options } = resumption
  return lookUntil(host, runId, options, () => look(resumption, patientUntil))
}

export async function resumeRun(
  host: Host,
  runId: string,
  answers: Answers = {},
  options: ResumeOptions = {},
): Promise<RunResult> {
  if (typeof runId !== 'string') throw new TypeError('resume takes the runId of a suspended or interrupted run.')
  checkAnswers(answers)
  try {
    const policy = await consult('policy callback', () => resolvePolicy(host, options))
    return (await resume({ host, runId, answers, policy, options })).result
  } catch (failure) {
    if (failure instanceof TypeError) throw failure
    return refusal(host, runId, failure)
  }
}

export async function answerRun(host: Host, runId: string, answers: Answers, sessionId?: string): Promise<RunResult> {
  checkAnswers(answers)
  const policy = { sessionId, context: undefined, catalogue: undefined }
  return (await resume({ host, runId, answers, policy, options: {}, onlyAnswers: true })).result
}

/** An answer may come just as a run is suspended. Its sender has been told that the run is under way, so it must go on. */
export async function followUp({ host, state, options }: Run, result: RunResult): Promise<RunResult> {
  if (result.status !== 'suspended' || !hasNews(state)) return result
  const next = await resumeRun(host, state.runId, {}, { ...options, sessionId: state.sessionId })
  return next.calls.length ? next : result
}
