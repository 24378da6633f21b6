import { byteLength, decode, encode, show } from '../protocol/host-values.ts'
import { ERROR_NAMES, type GuestError } from '../protocol/messages.ts'
import { SerializationError } from '../protocol/values.ts'
import { describeThrown } from '../run/events.ts'
import { RunFailure } from '../run/failure.ts'
import type { ToolBinding } from '../tools/binding.ts'
import { CallError, forScript } from '../tools/errors.ts'
import { Approvals, PARKED } from './approvals.ts'
import { type Answer, type Call, summarise } from './call.ts'
import { childrenOf } from './children.ts'
import { type CallInfo, consult } from './hooks.ts'
import { checkInput, checkOutput, finalOutput, sampleOutput } from './invoke.ts'
import { Retry } from './retry.ts'
import type { CallScope } from './scope.ts'
import { Slots } from './slots.ts'

/** How a call ended: the answer for a script, and the value or exception for a parent tool. */
type Outcome = Answer & { output?: unknown; thrown?: unknown; bytes?: number }

/** Takes each call of one run through validation, policy, approval and the queue, to its tool and back. */
export class Dispatcher {
  readonly #scope: CallScope
  readonly #approvals: Approvals
  readonly #slots: Slots
  readonly #retry?: Retry
  readonly #underWay = new Map<Call, { abort: AbortController; startedAt?: number }>()
  readonly #repeats = new Map<string, number>()
  #closed = false

  constructor(scope: CallScope) {
    this.#scope = scope
    this.#approvals = new Approvals(scope)
    this.#slots = new Slots(scope.limits.maxConcurrentCalls)
    if (scope.ledger.inherited.length) this.#retry = new Retry(scope.ledger)
    for (const call of scope.ledger.calls) this.#countRepeat(call)
  }

  /** Puts a call on record, as not yet started. */
  open(tool: string, binding: ToolBinding | undefined, fields: Pick<Call, 'input' | 'requestId' | 'parentId'>): Call {
    const { ledger, runId, limits, emit, toolCallId } = this.#scope
    if (ledger.calls.length >= limits.maxCalls) {
      throw new RunFailure(
        'LIMIT_EXCEEDED',
        `The run may make no more tool calls (limits.maxCalls is ${limits.maxCalls}).`,
      )
    }
    const call: Call = {
      id: `${runId}-${ledger.calls.length + 1}`,
      tool,
      status: 'cancelled',
      durationMs: 0,
      ...fields,
    }
    if (binding?.tool.readOnly) call.readOnly = true
    else this.#retry?.claim(call)
    ledger.calls.push(call)
    const parentId = call.parentId ?? toolCallId ?? runId
    emit?.({
      type: 'code_mode:external_call',
      callId: call.id,
      parentId,
      tool,
      summary: summarise(call.input),
      input: decode(call.input),
    })
    if (this.#countRepeat(call) > limits.maxIdenticalCalls) {
      const message = `The script called ${tool} with the same input too often (limits.maxIdenticalCalls is ${limits.maxIdenticalCalls}).`
      throw new RunFailure('LIMIT_EXCEEDED', message)
    }
    return call
  }

  #countRepeat({ tool, input }: Call): number {
    if (this.#scope.limits.maxIdenticalCalls === Number.POSITIVE_INFINITY) return 0
    const count = (this.#repeats.get(`${tool} ${input}`) ?? 0) + 1
    this.#repeats.set(`${tool} ${input}`, count)
    return count
  }

  /** Fails a call that has no tool to go to. */
  refuse(call: Call, error: CallError): Outcome {
    call.status = 'error'
    call.awaiting = undefined
    return this.#report(call, { error: forScript(error) as GuestError, thrown: error })
  }

  /** Gives nothing if the call waits for `resume`. Rejects only with what ends the run. */
  async dispatch(
    call: Call,
    binding: ToolBinding,
    input: unknown,
    context = this.#scope.context,
  ): Promise<Outcome | undefined> {
    const { runId, toolCallId, sessionId } = this.#scope
    const abort = new AbortController()
    const info: CallInfo = {
      tool: call.tool,
      input,
      callId: call.id,
      runId,
      toolCallId,
      parentId: call.parentId,
      sessionId,
      context,
      signal: abort.signal,
    }
    this.#underWay.set(call, { abort })
    let admitting = false
    try {
      info.input = await checkInput(binding, input)
      admitting = true
      const reused = await this.#admit(call, binding, info)
      admitting = false
      return this.#report(call, reused ?? (await this.#run(call, binding, info)))
    } catch (thrown) {
      if (thrown === PARKED) return undefined
      if (thrown instanceof RunFailure || this.#closed) throw thrown
      if (call.status === 'cancelled') call.status = admitting ? 'declined' : 'error'
      call.awaiting = undefined
      return this.#report(call, { error: await this.#explain(thrown, info), thrown })
    } finally {
      this.#underWay.delete(call)
    }
  }

  async callChild(binding: ToolBinding, input: unknown, context: unknown, parent?: Call): Promise<unknown> {
    let outcome: Outcome
    try {
      if (this.#closed) throw new RunFailure('ABORTED', 'The run has ended.')
      const call = this.open(binding.name, binding, { input: show(input), parentId: parent?.id ?? this.#scope.runId })
      outcome = (await this.dispatch(call, binding, input, context)) as Outcome
    } catch (failure) {
      this.#scope.stop(failure)
      throw failure
    }
    if (outcome.error) throw outcome.thrown ?? new CallError(outcome.error.name, outcome.error.message)
    return outcome.output
  }

  /** Throws unless the call may go ahead. Gives an outcome if the run being retried has made it already. */
  async #admit(call: Call, { tool, mapContext }: ToolBinding, info: CallInfo): Promise<Outcome | undefined> {
    const { hooks, practice } = this.#scope
    const verdict = hooks?.beforeCall && (await consult('hooks.beforeCall', () => hooks.beforeCall?.(info)))
    const denial = verdict === false || (typeof verdict === 'object' && verdict?.deny)
    if (denial)
      throw new CallError(
        'ToolError',
        `The host denied the call to ${call.tool}${denial === true ? '.' : `: ${denial}`}`,
      )

    info.signal.throwIfAborted()
    if (call.awaiting !== undefined) {
      info.input = this.#approvals.decided(call, info.input)
      return undefined
    }
    const answer = call.readOnly ? undefined : this.#retry?.match(call)?.answer
    if (answer) {
      Object.assign(call, { status: 'ok', reused: true, answer })
      return answer.error ? answer : { ...answer, output: decode(answer.payload) }
    }

    const { needsApproval } = tool
    if (!needsApproval || practice || tool.practice) return undefined
    const isNeeded = async (): Promise<boolean> => {
      const context = mapContext ? await mapContext(info.context) : info.context
      return needsApproval === true || needsApproval(info.input, { context, toolCallId: call.id, messages: [] })
    }
    if (needsApproval === true || (await consult(`needsApproval of ${call.tool}`, isNeeded)))
      await this.#approvals.obtain(call, info)
    return undefined
  }

  async #run(call: Call, binding: ToolBinding, info: CallInfo): Promise<Outcome> {
    const { hooks, note } = this.#scope
    // A child runs in its parent's slot: waiting for another could wait for ever.
    const slots = call.parentId ? undefined : this.#slots
    const queued = slots?.take()
    if (queued) await queued

    let outcome: Outcome
    try {
      outcome = await this.#deliver(call, binding, info, await this.#execute(call, binding, info))
    } catch (thrown) {
      if (thrown instanceof RunFailure || this.#closed) throw thrown
      if (call.status !== 'ok') call.status = 'error'
      outcome = { error: await this.#explain(thrown, info), thrown }
    } finally {
      slots?.release()
    }

    if (!call.readOnly) {
      if (call.status === 'ok') call.answer = outcome.error ? { error: outcome.error } : { payload: outcome.payload }
      if (note) await note(call)
    }
    if (hooks?.afterCall) {
      const ended = {
        status: outcome.error ? 'error' : 'ok',
        output: outcome.output,
        error: outcome.thrown,
        durationMs: call.durationMs,
      } as const
      await consult('hooks.afterCall', () => hooks.afterCall?.({ ...info, ...ended }))
    }
    return outcome
  }

  async #execute(
    call: Call,
    binding: ToolBinding,
    { input, signal, callId, runId, ...info }: CallInfo,
  ): Promise<unknown> {
    const { tool, mapContext } = binding
    const { ledger, note, practice, emitCustomEvent = () => {} } = this.#scope
    const context = mapContext
      ? await consult(`mapContext of ${call.tool}`, () => mapContext(info.context))
      : info.context
    const tools = tool.tools && (await childrenOf(tool.tools, this, context, call))
    if (note && !call.readOnly) await note({ ...call, status: 'unknown' })
    signal.throwIfAborted()

    const options = {
      context,
      signal,
      callId,
      runId,
      abortSignal: signal,
      toolCallId: callId,
      emitCustomEvent,
      messages: [],
      tools,
    }
    const isPractice = practice || tool.practice
    const startedAt = performance.now()
    Object.assign(this.#underWay.get(call) ?? {}, { startedAt })
    if (isPractice) ledger.practised = true
    call.status = 'unknown'
    try {
      const output = await finalOutput(
        await (isPractice ? sampleOutput(binding, input) : tool.execute?.(input, options)),
      )
      signal.throwIfAborted()
      call.status = 'ok'
      return isPractice ? output : checkOutput(binding, output)
    } finally {
      if (!this.#closed) call.durationMs = performance.now() - startedAt
    }
  }

  async #deliver(
    call: Call,
    { onOutput }: ToolBinding,
    { input, context, callId }: CallInfo,
    made: unknown,
  ): Promise<Outcome> {
    const replaced =
      onOutput && (await consult(`onOutput of ${call.tool}`, () => onOutput({ output: made, input, context, callId })))
    const output = replaced === undefined ? made : replaced
    const { maxOutputChars } = this.#scope.limits
    try {
      const payload = encode(output, 'output')
      if (payload.length <= maxOutputChars || call.parentId) return { payload, output, bytes: byteLength(payload) }
      throw new CallError(
        'ToolError',
        `${call.tool} ran, but its output of ${payload.length} characters is over the limit (limits.maxOutputChars is ${maxOutputChars}). Ask it for less.`,
      )
    } catch (error) {
      if (!(error instanceof SerializationError)) throw error
      if (call.parentId) return { payload: show(output), output }
      throw new CallError('ToolError', `${call.tool} ran, but its ${error.message}`)
    }
  }

  /** What the script is told of an exception. */
  async #explain(error: unknown, info: CallInfo): Promise<GuestError> {
    const { hooks } = this.#scope
    const mapped =
      error instanceof CallError
        ? undefined
        : await consult('hooks.mapError', () => hooks?.mapError?.({ ...info, error }))
    if (mapped)
      return (
        forScript(mapped) ?? { name: 'ToolError', message: typeof mapped === 'string' ? mapped : `${mapped.message}` }
      )
    const shown = forScript(error)
    if (shown && ERROR_NAMES.includes(shown.name)) return shown
    return { name: 'ToolError', message: `${info.tool} failed. The host has the details, under call ${info.callId}.` }
  }

  #report(call: Call, outcome: Outcome): Outcome {
    const { emit } = this.#scope
    if (!emit || this.#closed) return outcome
    const { id: callId, tool, status, durationMs, reused } = call
    if (outcome.error) {
      const error = describeThrown(outcome.thrown ?? outcome.error)
      emit({
        type: 'code_mode:external_error',
        callId,
        tool,
        status,
        durationMs,
        error,
        shown: { name: outcome.error.name, message: outcome.error.message },
      })
    } else {
      emit({
        type: 'code_mode:external_result',
        callId,
        tool,
        durationMs,
        reused,
        result: decode(outcome.payload),
        resultBytes: outcome.bytes ?? byteLength(outcome.payload),
      })
    }
    return outcome
  }

  /** Aborts the calls that are under way. Their records stay as they are now. */
  close(): void {
    this.#closed = true
    for (const [call, { abort, startedAt }] of this.#underWay) {
      if (call.status === 'unknown' && startedAt) call.durationMs = performance.now() - startedAt
      abort.abort()
    }
  }
}
