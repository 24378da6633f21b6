/** What a person, or the world outside, may answer. */
import type { Awaitable } from '../base/awaitable.ts'
import { type Answer, identityOf, type PlanItem, type Verdict } from '../log/call.ts'
import type { Planned, PlannedCall } from '../log/result.ts'
import { payloadOf } from '../protocol/host-values.ts'
import type { TypedCall } from '../tools/typed-calls.ts'
import type { CallInfo } from './hooks.ts'

export interface ApprovalRequest<Context = unknown> extends CallInfo<Context>, Planned {
  /** The key for this request in the decisions that `resume` takes. */
  id: string
}

/**
 * Besides this call, `'run'` allows its tool for the rest of the run, `'session'` for the rest of the session, and
 * `'plan'` allows the calls of its plan, each once.
 */
export type Approval = boolean | 'run' | 'session' | 'plan'

export type Decision =
  | Approval
  | {
      approved: Approval
      /** Why it is declined. The script and the model are told. */
      reason?: string
      /** An input to use in place of the script's. It is validated, and passes `beforeCall`, as that did. */
      input?: unknown
      /** Who decided. */
      by?: string
      /** With `'plan'`: the calls to strike out, as items of the plan or their positions in it. They are declined. */
      without?: (PlannedCall | number)[]
    }

/** Settles a call whose tool returned `wait(detail)`. The script sees the error's message. */
export type WaitAnswer = { value: unknown } | { error: string | { message: string } }

/**
 * Answers for a person. `'suspend'` pauses the run until `resume`. `{ required }` says that nobody can be asked, in words
 * that end the sentence "It needs approval, …".
 */
export type Approve<Context = unknown, Tools = unknown> = (
  request: unknown extends Tools
    ? ApprovalRequest<Context>
    : Omit<ApprovalRequest<Context>, 'tool' | 'input'> & TypedCall<Tools>,
) => Awaitable<Decision | 'suspend' | { required: string }>

export const DECISIONS = "true, false, 'run', 'session', 'plan' or { approved, reason?, input?, by?, without? }"

const isApproval = (value: unknown): value is Approval =>
  [true, false, 'run', 'session', 'plan'].includes(value as never)
const isOptionalText = (value: unknown): boolean => value === undefined || typeof value === 'string'

/** An unknown key may be a misspelt `input` or `without`, and ignoring one of those would approve too much. */
export function isDecision(value: unknown): value is Decision {
  if (typeof value !== 'object' || !value) return isApproval(value)
  const { approved, reason, input: _, by, without, ...unknown } = value as Record<string, unknown>
  const isStrike = without === undefined || (approved === 'plan' && Array.isArray(without))
  return (
    isApproval(approved) && isOptionalText(reason) && isOptionalText(by) && isStrike && !Object.keys(unknown).length
  )
}

export function isWaitAnswer(value: unknown): value is WaitAnswer {
  if (typeof value !== 'object' || !value || Object.keys(value).length !== 1) return false
  const { error } = value as { error?: { message?: unknown } }
  return 'value' in value || typeof error === 'string' || typeof error?.message === 'string'
}

function findStruck(without: (PlannedCall | number)[], plan: PlanItem[]): PlanItem[] {
  const byIdentity = new Map<string, PlanItem[]>()
  for (const item of without.length ? plan : []) {
    const identity = identityOf({ tool: item.tool, input: item.checked ?? item.input })
    byIdentity.set(identity, [...(byIdentity.get(identity) ?? []), item])
  }
  return without.map((struck, index) => {
    const item =
      typeof struck === 'number'
        ? plan[struck]
        : byIdentity.get(identityOf({ tool: struck?.tool, input: payloadOf(struck?.input) }))?.pop()
    if (!item) throw new TypeError(`without[${index}] is no call of the plan, so nothing was approved.`)
    return item
  })
}

/** @param plan The items that the person was shown. */
export function toVerdict(decision: Decision, plan: () => PlanItem[]): Verdict {
  if (typeof decision !== 'object') return { approved: decision }
  const { approved, reason, by, input, without } = decision
  const edited = approved && input !== undefined ? payloadOf(input) : undefined
  return { approved, reason, by, input: edited, without: without && findStruck(without, plan()) }
}

export function toAnswer(given: WaitAnswer, encode: (value: unknown) => string): Answer {
  if ('value' in given) return { payload: encode(given.value) }
  return { error: { name: 'ToolError', message: typeof given.error === 'string' ? given.error : given.error.message } }
}
