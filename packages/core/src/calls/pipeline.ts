import { CallError, forScript } from '../base/errors.ts'
import { RunFailure } from '../base/failure.ts'
import { nextTask } from '../base/pacing.ts'
import { type Call, grantOf, type NewCall } from '../log/call.ts'
import { earlierOf } from '../log/state.ts'
import { payloadOf } from '../protocol/host-values.ts'
import type { GuestError } from '../protocol/messages.ts'
import { byteLength } from '../protocol/utf8.ts'
import type { ToolBinding } from '../tools/binding.ts'
import { askPolicy, recall, validate } from './admit.ts'
import type { Approvals } from './approvals.ts'
import { recordedChildren } from './children.ts'
import { execute, finishWait } from './execute.ts'
import { consult, errorForScript } from './hooks.ts'
import type { Pace } from './pace.ts'
import { type CallChild, type CallScope, type Outcome, type Passage, type Stage, WAIT } from './passage.ts'
import type { Retry } from './retry/retry.ts'

export interface Parts {
  approvals: Approvals
  pace: Pace
  retry?: Retry
  takeEarlyRead?: Stage
  /** Finds a tool that scripts can call. */
  find?(name: string): ToolBinding | undefined
}

/** Takes each call of one run through its stages, and logs how it ended. */
export class Pipeline {
  readonly #scope: CallScope
  readonly #parts: Parts
  readonly #stages: Stage[]
  readonly #underWay = new Map<Passage, { abort: AbortController; done?: Promise<unknown> }>()
  #lastLook = Promise.resolve()
  #nextLook?: Promise<void>
  #isClosed = false

  constructor(scope: CallScope, parts: Parts) {
    const { approvals, pace, retry, takeEarlyRead } = parts
    this.#scope = scope
    this.#parts = parts
    this.#stages = [
      recall,
      finishWait,
      ...(takeEarlyRead ? [takeEarlyRead] : []),
      validate,
      askPolicy,
      (passage) => retry?.reuse(passage),
      (passage) => approvals.approve(passage),
      (passage) => pace.enter(passage),
      (passage) => execute(passage, pace),
    ]
  }

  /** Describes a call for the entry that will open it. `offset` counts the calls that the same entry opens before it. */
  describe(
    tool: string,
    binding: ToolBinding | undefined,
    input: string,
    more?: Partial<NewCall>,
    offset = 0,
  ): NewCall {
    const { runId, calls } = this.#scope.log.state
    const call: NewCall = { id: `${runId}-${calls.length + offset + 1}`, tool, ...more }
    // A tool that only practises writes nothing, so no retry may take its call for a write that was made.
    if (binding?.tool.readOnly || binding?.tool.practice) call.readOnly = true
    else if (binding?.undo) call.undoable = true
    const earlier = call.scout ? undefined : this.#parts.retry?.claims.claim({ ...call, input })
    if (earlier) call.earlierId = earlier.id
    return call
  }

  /** Puts on record a call that the script did not make itself. */
  open(binding: ToolBinding, input: string, more: Partial<NewCall>): Call {
    const { log } = this.#scope
    const call = this.describe(binding.name, binding, input, more)
    log.append({ type: 'callAsked', call, input })
    return log.state.byId.get(call.id) as Call
  }

  /** Fails a call that has no tool to go to. */
  refuse({ id, attempted }: Call, thrown: CallError): Outcome {
    const error = forScript(thrown) as GuestError
    const status = attempted ? 'unknown' : 'error'
    this.#scope.log.append({ type: 'callSettled', id, status, durationMs: 0, answer: { error } }, thrown)
    return { error, thrown }
  }

  /** Gives nothing if the call waits. Rejects only with what has ended the run. */
  pass(call: Call, binding: ToolBinding, input: unknown, context = this.#scope.context): Promise<Outcome | undefined> {
    const scope = this.#scope
    const { state } = scope.log
    const { runId, toolCallId, sessionId } = state
    const { id: callId, tool, parentId } = call
    const abort = new AbortController()
    const passage: Passage = {
      call,
      binding,
      info: { tool, input, callId, runId, toolCallId, parentId, sessionId, context, signal: abort.signal },
      scope,
      childCaller: () => this.childCaller(call),
      hasCompany: () => this.#underWay.size > 1,
      endsAs: 'error',
      isInDoubt: !call.readOnly && (call.status === 'unknown' || earlierOf(state, call)?.status === 'unknown'),
      durationMs: 0,
    }
    const way: { abort: AbortController; done?: Promise<Outcome | undefined> } = { abort }
    this.#underWay.set(passage, way)
    way.done = this.#follow(passage)
    return way.done
  }

  async #follow(passage: Passage): Promise<Outcome | undefined> {
    const { call, info, scope } = passage
    try {
      let outcome: Awaited<ReturnType<Stage>>
      try {
        for (const stage of this.#stages) {
          if (this.#isClosed) throw new RunFailure('ABORTED', 'The run has ended.')
          const given = stage(passage)
          outcome = given && (await given)
          if (outcome) break
        }
      } catch (thrown) {
        if (thrown instanceof RunFailure || this.#isClosed) throw thrown
        outcome = { error: await errorForScript(thrown, info, scope.hooks), thrown }
      }
      info.signal.throwIfAborted()
      if (outcome === WAIT || !outcome) return undefined
      if (!call.answer) this.#settle(passage, outcome)
      if (passage.attempt === 'over' && scope.hooks?.afterCall) await tellAfterCall(passage, outcome)
      return outcome
    } catch (failure) {
      // The run ends before the next in the queue can start. Nothing that a scout meets may end it.
      if (!call.scout) scope.stop(failure)
      else if (!this.#isClosed) this.#settle(passage, { error: { name: 'ToolError', message: 'It was dropped.' } })
      throw failure
    } finally {
      this.#underWay.delete(passage)
      passage.leave?.()
    }
  }

  #settle(passage: Passage, outcome?: Outcome): void {
    const { call, binding, scope, endsAs, isInDoubt, attempt, durationMs, output } = passage
    const { reused, scoutId } = outcome ?? {}
    // The log has the payload of a scout's read already.
    const answer = outcome?.error
      ? { error: outcome.error }
      : outcome && !scoutId
        ? { payload: outcome.payload }
        : undefined
    const bytes = outcome && !outcome.error ? (outcome.bytes ?? byteLength(outcome.payload)) : undefined
    const status = isInDoubt && call.attempted && endsAs !== 'ok' ? 'unknown' : endsAs
    const practised = (attempt && binding.tool.practice) || undefined
    const { id } = call
    scope.log.append(
      { type: 'callSettled', id, status, durationMs, answer, bytes, output, reused, scoutId, practised },
      outcome?.thrown,
    )
    if (!call.readOnly && call.attempted) scope.writer?.oweOutcome()
  }

  /** Gives the function by which one attempt of a tool calls its children. With no parent, the tool is outside any run. */
  childCaller(parent?: Call): CallChild {
    const { log, limits, stop } = this.#scope
    const recorded = recordedChildren(log.state, parent)
    return async (binding, input, context) => {
      let outcome: Outcome | undefined
      try {
        if (this.#isClosed) throw new RunFailure('ABORTED', 'The run has ended.')
        const payload = payloadOf(input)
        const isOwn = parent && this.#parts.find?.(binding.name)?.tool !== binding.tool
        const path = isOwn ? `${grantOf(parent)} > ${binding.name}` : undefined
        const call =
          recorded(binding, payload) ?? this.open(binding, payload, { parentId: parent?.id ?? log.state.runId, path })
        keepWithinMaxCalls(log.state.callCount, limits.maxCalls)
        outcome = (await this.pass(call, binding, input, context)) as Outcome
      } catch (failure) {
        stop(failure)
        throw failure
      }
      if (outcome.error) throw outcome.thrown ?? new CallError(outcome.error.name, outcome.error.message)
      return outcome.output
    }
  }

  /** Drops a scout's read, unless its tool has it already. */
  withdraw(call: Call): void {
    if (call.attempted || call.answer) return
    for (const [passage, { abort }] of this.#underWay) {
      if (passage.call !== call) continue
      passage.endsAs = 'cancelled'
      abort.abort(new RunFailure('ABORTED', 'The read is no longer wanted.'))
    }
  }

  /** Resolves when the approved calls that are under way have ended. Those who ask meanwhile share the next look. */
  approvedCallsDone(): Promise<void> {
    this.#nextLook ??= this.#lastLook.then(nextTask).then(() => {
      this.#nextLook = undefined
      this.#lastLook = this.#done(({ call }) => !call.parentId && this.#parts.approvals.isApproved(call))
      return this.#lastLook
    })
    return this.#nextLook
  }

  /** Resolves when the calls that have started have ended. */
  startedCallsDone(picks = (_: Call): boolean => true): Promise<void> {
    return this.#done(({ attempt, call }) => !!attempt && !call.scout && picks(call))
  }

  async #done(isAwaited: (passage: Passage) => boolean): Promise<void> {
    await Promise.allSettled([...this.#underWay].map(([passage, { done }]) => isAwaited(passage) && done))
  }

  /** Aborts the calls that are under way, and logs what is known of them. */
  close(): void {
    this.#isClosed = true
    for (const [passage, { abort }] of this.#underWay) {
      const { call, attempt } = passage
      if (attempt === 'logged') passage.endsAs = 'waiting'
      if (attempt && attempt !== 'running' && !call.answer && !call.wait) this.#settle(passage)
      abort.abort()
      passage.leave?.()
    }
  }
}

export function keepWithinMaxCalls(count: number, maxCalls: number): void {
  if (count <= maxCalls) return
  throw new RunFailure('LIMIT_EXCEEDED', `The run may make no more tool calls (limits.maxCalls is ${maxCalls}).`)
}

function tellAfterCall({ info, scope, durationMs }: Passage, { output, thrown, error }: Outcome): Promise<unknown> {
  const status = error ? 'error' : 'ok'
  return consult('hooks.afterCall', () =>
    scope.hooks?.afterCall?.({ ...info, status, output, error: thrown, durationMs }),
  )
}
