import type { LimitOptions } from '../base/limits.ts'
import { consult } from '../calls/hooks.ts'
import { admitted, type Policy, resolvePolicy } from '../config/policy.ts'
import { checkTypes, findDriver } from '../config/setup.ts'
import { eventsOf } from '../log/fold-events.ts'
import { Log } from '../log/log.ts'
import type { RunResult } from '../log/result.ts'
import { asksForRetry } from '../script/options-line.ts'
import type { Opened } from '../store/logs.ts'
import { checkCapacity } from './capacity.ts'
import { drive } from './drive.ts'
import { Draft } from './early/draft.ts'
import { refusal, resultOfOpened, saveOpened } from './open.ts'
import { checkSize } from './prepare.ts'
import { followUp } from './resume.ts'
import { type Host, type ResumeOptions, Run } from './run.ts'

export interface RunOptions<Context = unknown> extends ResumeOptions<Context>, LimitOptions {
  /** The first driver's language by default. */
  language?: string
  /** Raw text for the script's `strings`, which needs no escaping. */
  strings?: Record<string, string>
  /** What the script is for, in a few words. It reaches the events, and the list of runs. */
  intent?: string
}

/** The types that each option may have. A session's id is judged with the policy. */
const TYPES: Record<keyof RunOptions, string[] | 'any'> = {
  context: 'any',
  sessionId: 'any',
  signal: ['object', 'null'],
  drainSignal: ['object'],
  onEvent: ['function'],
  toolCallId: ['string', 'null'],
  emitCustomEvent: ['function'],
  language: ['string'],
  strings: ['object', 'null'],
  intent: ['string', 'null'],
  timeout: ['number'],
  memoryLimit: ['number'],
  limits: ['object'],
}

function newLog(host: Host, source: string, options: RunOptions, draft?: Draft): Log {
  if (typeof source !== 'string') throw new TypeError('run takes the script as a string.')
  checkTypes(options, TYPES)
  const { language = host.drivers[0].language, intent, toolCallId, timeout, memoryLimit, limits } = options
  const overrides =
    (timeout ?? memoryLimit ?? limits) === undefined ? undefined : { timeout, memoryLimit, limits: { ...limits } }
  const resolved = host.limitsOf({ overrides })
  const log = new Log(draft?.runId ?? crypto.randomUUID())
  log.append({
    type: 'started',
    source,
    language: findDriver(host, language)?.language ?? language,
    strings: JSON.stringify(options.strings ?? {}),
    intent,
    toolCallId,
    overrides,
    isRetry: asksForRetry(source.slice(0, resolved.maxSourceChars)),
    timeout: resolved.timeout,
    maxOutputTokens: resolved.maxOutputTokens,
    practice: host.options.practice,
    ...(draft && { seed: draft.seed }),
  })
  return log
}

function warm(host: Host, source: string, { language = host.drivers[0].language }: RunOptions): void {
  const driver = findDriver(host, language)
  const isAsCompiled = driver?.language === 'typescript' && !host.options.transpile && typeof source === 'string'
  driver?.warm?.(isAsCompiled ? source : undefined)
}

/** Starts a script's reads while it is being checked. */
function readDuringCheck({ host, state, log }: Run, policy: Policy): Draft {
  const { runId, source, language, strings, toolCallId, overrides } = state
  const draft = new Draft(host, { toolCallId, overrides }, runId)
  log.append({ type: 'prepared', seed: draft.seed })
  void draft.scout({ source, language, strings }, policy)
  return draft
}

/** @param streamed What was read while the model was writing the script. */
export async function startRun(
  host: Host,
  source: string,
  options: RunOptions = {},
  streamed?: Draft,
): Promise<RunResult> {
  warm(host, source, options)
  const log = newLog(host, source, options, streamed)
  const run = new Run(host, log, options)
  if (streamed) run.onEnd(() => streamed.abandon())
  for (const entry of run.emit ? log.entries : [])
    for (const event of eventsOf(log.state, entry)) run.emit?.(event, entry.at)

  const result = await drive(run, async () => {
    const policy = await consult('policy callback', () => resolvePolicy(host, options))
    run.throwIfEnded()
    const { sessionId, context } = policy
    const catalogue = admitted(policy)
    log.append({ type: 'prepared', sessionId, toolNames: catalogue.namesJson })
    checkCapacity(host, log.state, run.limits.maxConcurrentRuns)
    run.isAdmitted = true
    const { readAhead, check } = host.options
    const draft = streamed ?? (readAhead && check && !run.isDraining ? readDuringCheck(run, policy) : undefined)
    draft?.join(run)
    return { catalogue, context, draft }
  })
  return followUp(run, result)
}

/** Stores a run that has not begun. No host holds it, so it is interrupted, and is taken up as any such run is. */
export async function createRun(host: Host, source: string, options: RunOptions = {}): Promise<RunResult> {
  const log = newLog(host, source, options)
  const { state } = log
  try {
    checkSize(state, host.limitsOf(state))
    const policy = await consult('policy callback', () => resolvePolicy(host, options))
    log.append({ type: 'prepared', sessionId: policy.sessionId, toolNames: admitted(policy).namesJson })
    log.append({ type: 'released', status: 'interrupted', durationMs: 0, cpuMs: 0 })
    const opened: Opened = { log, version: 0, head: host.logs.headOf(log), status: 'interrupted' }
    await saveOpened(host, opened, options)
    return resultOfOpened(opened)
  } catch (failure) {
    return refusal(host, state.runId, failure)
  }
}
