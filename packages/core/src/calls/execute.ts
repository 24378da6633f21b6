/** The last stage of the pipeline: the call goes on the log, to its tool, and its output to the script. */
import { type Awaitable, andThen } from '../base/awaitable.ts'
import { CallError, ToolError } from '../base/errors.ts'
import { RunFailure } from '../base/failure.ts'
import { sleep } from '../base/pacing.ts'
import { decode, encodeOutput, payloadOf, show } from '../protocol/host-values.ts'
import { SerializationError } from '../protocol/values.ts'
import { isWaiting, type Waiting } from '../tools/wait.ts'
import { inputToKeep, validate } from './admit.ts'
import { attempt } from './attempt.ts'
import { pauseAfter } from './backoff.ts'
import { consult } from './hooks.ts'
import type { Pace } from './pace.ts'
import { isRepeatable, type Outcome, type Passage, WAIT } from './passage.ts'
import { checkOutput } from './schemas.ts'

/** Logs that an attempt surely had no effect, so that the call is not left `unknown` if the run ends now. */
function takeBack(passage: Passage): void {
  const { call, scope, durationMs, isInDoubt } = passage
  passage.attempt = undefined
  if (!isInDoubt) scope.log.append({ type: 'callSettled', id: call.id, status: 'waiting', durationMs })
}

/** No write starts before the store knows of it, and no call at all before the store knows how earlier writes ended. */
function writeAhead(passage: Passage): Promise<unknown> | undefined {
  const { call, binding, scope } = passage
  const { log, writer } = scope
  passage.attempt = 'logged'
  log.append({ type: 'callStarted', id: call.id, idempotent: binding.idempotent, checked: inputToKeep(passage) })
  if (!writer || (call.readOnly && !writer.owesOutcome)) return undefined
  return writer.save(passage.hasCompany()).catch((failure) => {
    if (call.parentId || passage.info.signal.aborted) throw failure
    takeBack(passage)
    scope.storeFailed(failure)
    return WAIT
  })
}

/** Checks a tool's output, and lets its `onOutput` replace it. */
function deliver(passage: Passage, returned: unknown, isChecked: boolean): Awaitable<Outcome> {
  const { call, binding, info } = passage
  const { onOutput, undo, tool } = binding
  if (undo && (onOutput || tool.outputSchema)) passage.output = payloadOf(returned)
  return andThen(isChecked ? checkOutput(binding, returned) : returned, (output) => {
    if (!onOutput) return outcomeOf(passage, output, isChecked)
    const { input, context, callId } = info
    return consult(`onOutput of ${call.tool}`, () => onOutput({ output, input, context, callId })).then((replaced) =>
      outcomeOf(passage, replaced === undefined ? output : replaced, isChecked),
    )
  })
}

function outcomeOf(passage: Passage, output: unknown, isChecked: boolean): Outcome {
  const { call, binding, info, scope } = passage
  // Another call's output may just have ended the run, for want of memory.
  info.signal.throwIfAborted()
  let encoded: ReturnType<typeof encodeOutput>
  try {
    encoded = encodeOutput(output)
  } catch (error) {
    if (!(error instanceof SerializationError)) throw error
    // A parent tool gets the value itself, so it need not be data.
    if (call.parentId) return { payload: show(output), output }
    throw new CallError('ToolError', `${call.tool} ran, but its ${error.message}`)
  }
  const { payload, chars, bytes } = encoded
  if (passage.output === payload) passage.output = undefined
  // A sample is made up, and a child's name is not one of the catalogue's.
  if (isChecked && !call.parentId) scope.observer?.observe(binding, output, scope.log.state)
  const { maxOutputChars } = scope.limits
  if (chars <= maxOutputChars && !call.parentId && !call.scout) scope.log.carry(payload.length)
  if (chars <= maxOutputChars || call.parentId) return { payload, chars, bytes, output }
  const size = `its output of ${chars} characters is over the limit (limits.maxOutputChars is ${maxOutputChars})`
  throw new CallError('ToolError', `${call.tool} ran, but ${size}. Ask it for less.`)
}

function beginWait(passage: Passage, { detail, timeoutMs }: Waiting): typeof WAIT {
  const { call, scope } = passage
  passage.endsAs = call.readOnly ? 'error' : 'unknown'
  if (call.scout) throw new RunFailure('ABORTED', 'A scout cannot wait.')
  if (call.parentId) throw new CallError('ToolError', `${call.tool} cannot wait: only a script's own call can.`)
  const until = Date.now() + (timeoutMs ?? scope.limits.pausedTimeout)
  passage.attempt = undefined
  scope.log.append({ type: 'waiting', id: call.id, wait: { on: 'event', detail: payloadOf(detail), until } })
  scope.writer?.oweOutcome()
  return WAIT
}

export async function execute(passage: Passage, pace: Pace): Promise<Outcome | typeof WAIT> {
  const { call, binding, info, scope } = passage
  for (let failures = 1; ; failures++) {
    if (!call.parentId && scope.isDraining()) return WAIT
    const saving = writeAhead(passage)
    if (saving && (await saving) === WAIT) return WAIT
    let output: unknown
    try {
      output = await attempt(passage)
    } catch (thrown) {
      const spare = passage.spareAttempt?.(thrown)
      const mayRetry = (failures <= (binding.retries ?? 0) || spare) && isRepeatable(passage) && passage.endsAs !== 'ok'
      const pause =
        mayRetry && !(thrown instanceof RunFailure) ? pauseAfter(thrown, failures, binding.maxRetryDelayMs) : undefined
      if (pause === undefined || pause > scope.timeLeft() || info.signal.aborted) throw thrown
      passage.isInDoubt ||= passage.endsAs === 'unknown'
      takeBack(passage)
      passage.leave?.()
      await Promise.all([sleep(pause, info.signal), spare])
      await pace.enter(passage)
      continue
    }
    info.signal.throwIfAborted()
    if (isWaiting(output)) return beginWait(passage, output)
    return deliver(passage, output, !scope.practice && !binding.tool.practice)
  }
}

async function deliverGiven(passage: Passage): Promise<Outcome> {
  const { call } = passage
  const { given, wait, tool, readOnly } = call
  // The tool has had its input already. Validating it again only gives the hooks what they are promised.
  await validate(passage).catch(() => {})
  passage.attempt = 'over'
  passage.isInDoubt = false
  passage.durationMs = call.durationMs
  if (!given) {
    passage.endsAs = readOnly ? 'error' : 'unknown'
    throw new CallError(
      'ApiOutage',
      `${tool} got no answer by its deadline, ${new Date(wait?.until ?? 0).toISOString()}.`,
    )
  }
  if (given.error) throw new ToolError(given.error.message)
  passage.endsAs = 'ok'
  return deliver(passage, decode(given.payload), !given.isBare)
}

/** Settles a call whose outcome the host has given, or whose wait for one has run out. */
export const finishWait = (passage: Passage): Promise<Outcome> | undefined =>
  passage.call.given || passage.call.wait?.on === 'event' ? deliverGiven(passage) : undefined
