import { CallError } from '../base/errors.ts'
import { RunFailure } from '../base/failure.ts'
import { createQueues } from '../base/pacing.ts'
import { type Call, grantOf, keyOf, type Plan, type Verdict } from '../log/call.ts'
import { impliedVerdict } from '../log/fold-calls.ts'
import { openPlanItems, toPlannedCall } from '../log/result.ts'
import { decode, payloadOf } from '../protocol/host-values.ts'
import type { ToolBinding } from '../tools/binding.ts'
import { askPolicy, validate } from './admit.ts'
import { type ApprovalRequest, type Approve, DECISIONS, isDecision, toVerdict } from './decisions.ts'
import { consult, contextOf } from './hooks.ts'
import { Occurrences } from './occurrences.ts'
import { type CallScope, type Passage, WAIT } from './passage.ts'
import { sameInputAs } from './schemas.ts'

/** Gives the plan that a question about this call comes with, or the id of an earlier call whose plan covers it. */
export type Planner = (call: Call, checked: string, occurrences: Occurrences) => Promise<Plan | string>

const mayNeedApproval = ({ tool }: ToolBinding, scope: CallScope): boolean =>
  !!tool.needsApproval && !tool.practice && !scope.practice

export async function needsApproval(
  binding: ToolBinding,
  input: unknown,
  context: unknown,
  scope: CallScope,
  callId: string,
): Promise<boolean> {
  const { needsApproval: ask } = binding.tool
  if (!mayNeedApproval(binding, scope) || typeof ask !== 'function') return mayNeedApproval(binding, scope)
  const options = { context: await contextOf(binding, context), toolCallId: callId, messages: [] }
  return !!(await consult(`needsApproval of ${binding.name}`, () => ask.call(binding.tool, input, options)))
}

export function declined(tool: string, reason?: string): CallError {
  const why = reason ? `The reason given: ${reason}` : 'Do not try it again unless the user asks.'
  return new CallError('ApprovalDeclined', `The call to ${tool} was declined, and did not run. ${why}`)
}

const required = ({ tool }: Call, why: string): CallError =>
  new CallError('ApprovalRequired', `${tool} did not run: it needs approval, ${why}`)

const unanswered = ({ tool }: Call, limit: string, ms: number): CallError =>
  new CallError('ApprovalDeclined', `Nobody answered in time (limits.${limit} is ${ms} ms), so ${tool} did not run.`)

/** The stage at which a call waits for a person. */
export class Approvals {
  readonly #scope: CallScope
  readonly #approve?: Approve
  readonly #planner?: Planner
  readonly #occurrences: Occurrences
  /** Questions that one answer may cover go one after another: those about one tool or, with plans, all. */
  readonly #inTurn = createQueues()
  readonly #grantedInSession = new Map<string, { isGranted: boolean; turn: number }>()

  constructor(scope: CallScope, approve?: Approve, planner?: Planner) {
    this.#scope = scope
    this.#approve = approve
    this.#planner = planner
    this.#occurrences = new Occurrences(scope.log.state)
  }

  approve(passage: Passage): Promise<typeof WAIT | undefined> | undefined {
    return passage.call.question || mayNeedApproval(passage.binding, this.#scope) ? this.#obtain(passage) : undefined
  }

  isApproved(call: Call): boolean {
    return !!(call.verdict ?? this.#implied(call))?.approved
  }

  /** Whether an earlier answer covers every call to this tool. The store is asked once for all the calls of a turn. */
  async isGranted(call: Pick<Call, 'tool' | 'path'>): Promise<boolean> {
    const { tool } = call
    const grant = grantOf(call)
    const { log, sessions, hooks, context } = this.#scope
    const { granted, sessionId, turnCount: turn } = log.state
    if (granted.has(grant)) return true
    if (
      hooks?.isApproved &&
      (await consult('hooks.isApproved', () => hooks.isApproved?.({ tool, sessionId, context })))
    )
      return true
    if (!sessionId || !sessions) return false
    const known = this.#grantedInSession.get(grant)
    if (known && (known.isGranted || known.turn === turn)) return known.isGranted
    const isGranted = await sessions.isGranted(sessionId, grant)
    this.#grantedInSession.set(grant, { isGranted, turn })
    return isGranted
  }

  #implied(call: Call): ReturnType<typeof impliedVerdict> {
    const { state } = this.#scope.log
    const isPlanned = state.ruled.size > 0 && !call.parentId
    return impliedVerdict(state, call, isPlanned ? keyOf({ ...call, nth: this.#occurrences.nthOf(call) }) : undefined)
  }

  async #obtain(passage: Passage): Promise<typeof WAIT | undefined> {
    const { call, binding, info, scope } = passage
    const { sessionId } = scope.log.state
    const wasDecided = !!call.verdict
    if (!wasDecided && !call.question && !(await needsApproval(binding, info.input, info.context, scope, call.id)))
      return undefined
    passage.endsAs = 'declined'
    if (call.scout) throw required(call, 'and a scout asks nobody.')
    if (call.wait) throw unanswered(call, 'pausedTimeout', scope.limits.pausedTimeout)
    if (!wasDecided) await this.#inTurn(this.#planner ? '' : call.tool, () => this.#decide(passage))
    const { verdict } = call
    if (!verdict) return WAIT
    if (!verdict.approved) throw declined(call.tool, verdict.reason)

    passage.endsAs = 'error'
    // If the grant cannot be kept, the person is only asked again.
    if (verdict.approved === 'session' && sessionId)
      await scope.sessions?.grant(sessionId, grantOf(call), scope.log.state, scope.limits).catch(() => {})
    if (wasDecided || verdict.input === undefined) return undefined
    await validate(passage)
    return askPolicy(passage)
  }

  /** Leaves the call with a verdict, or waiting for one. */
  async #decide(passage: Passage): Promise<void> {
    const { call, info, scope } = passage
    const { log, limits } = scope
    const implied = this.#implied(call) ?? ((await this.isGranted(call)) ? { approved: true } : undefined)
    info.signal.throwIfAborted()
    if (implied) {
      const { approved, by, reason, checked }: Verdict & { checked?: string } = implied
      if (checked !== undefined) info.input = sameInputAs(checked, info.input)
      return log.append({
        type: 'decided',
        verdicts: [[call.id, { approved: !!approved, by, reason, isImplied: true }]],
      })
    }
    if (call.verdict || (scope.isDraining() && !call.parentId)) return
    if (!this.#approve) throw required(call, 'and there is nobody to ask.')
    if (log.state.refusals >= limits.maxApprovals) {
      passage.endsAs = 'cancelled'
      const limit = `limits.maxApprovals is ${limits.maxApprovals}`
      throw new CallError(
        'CallLimitReached',
        `Too many of the script's calls were declined, so it may ask no more (${limit}).`,
      )
    }

    const checked = payloadOf(info.input)
    const plan = await this.#planner?.(call, checked, this.#occurrences)
    info.signal.throwIfAborted()
    log.append({ type: 'question', id: call.id, checked, plan, nth: plan ? this.#occurrences.nthOf(call) : undefined })
    scope.writer?.saveSoon()
    await this.#follow(call, await this.#ask(passage, this.#approve))
  }

  async #follow(call: Call, answer: Awaited<ReturnType<Approve>>): Promise<void> {
    const { log, limits } = this.#scope
    if (isDecision(answer)) {
      const verdict = await consult('approve', () =>
        toVerdict(answer, () => openPlanItems(log.state, [call], call.question?.rulings)),
      )
      log.append({ type: 'decided', verdicts: [[call.id, verdict]] })
    } else if (answer === 'suspend') {
      if (call.parentId) throw required(call, 'and a run cannot pause in the middle of the tool that calls it.')
      log.append({ type: 'waiting', id: call.id, wait: { on: 'approval', until: Date.now() + limits.pausedTimeout } })
    } else if (typeof answer?.required === 'string') throw required(call, answer.required)
    else throw new RunFailure('POLICY_ERROR', `The host's approve must answer 'suspend', ${DECISIONS}.`)
  }

  #requestFor({ call, info }: Passage, signal: AbortSignal): ApprovalRequest {
    const { state } = this.#scope.log
    const request: ApprovalRequest = { ...info, id: call.id, input: decode(call.checked as string), signal }
    const plan = call.question?.plan
    if (!plan) return request
    if (plan.isPartial) request.planIsPartial = true
    // A thousand calls at once would each list the other 999, and a host that suspends looks at none of those lists.
    let shown: ApprovalRequest['plan']
    const get = (): typeof shown => {
      shown ??= openPlanItems(state, [call], call.question?.rulings).map(toPlannedCall)
      return shown
    }
    return Object.defineProperty(request, 'plan', { get, enumerable: true })
  }

  async #ask(passage: Passage, approve: Approve): Promise<Awaited<ReturnType<Approve>>> {
    const { call, info, scope } = passage
    const { approvalTimeout } = scope.limits
    const patience = new AbortController()
    const giveUp = (): void => patience.abort()
    const timer = setTimeout(giveUp, approvalTimeout)
    info.signal.addEventListener('abort', giveUp)
    const restartClock = scope.stopClock()
    try {
      const silence = new Promise<never>((_, reject) => {
        patience.signal.addEventListener('abort', () => {
          if (!info.signal.aborted) scope.log.append({ type: 'decided', verdicts: [[call.id, { approved: false }]] })
          reject(unanswered(call, 'approvalTimeout', approvalTimeout))
        })
      })
      return await Promise.race([
        silence,
        consult('approve', () => approve(this.#requestFor(passage, patience.signal))),
      ])
    } finally {
      clearTimeout(timer)
      info.signal.removeEventListener('abort', giveUp)
      restartClock()
    }
  }
}
