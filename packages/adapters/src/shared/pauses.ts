/** A paused run is a tool result in the conversation. To resume it is to put the run's next result in that place. */
import type { CodeMode, Decision, FrameworkCallOptions, ModelView, PendingApproval, ResumeOptions } from '@errand/core'
import { type AdapterOptions, merge } from './tools.ts'

/** How one framework keeps the results of `execute_typescript` in its messages. */
export interface History<Message> {
  /** `holder` is the message or part that holds the result. No other tool's result counts: it could imitate a pause. */
  results(messages: readonly Message[]): { holder: object; text: string }[]
  /** A copy of the messages, with a new result in each holder that has a view. */
  rewrite(messages: readonly Message[], views: ReadonlyMap<object, ModelView>): Message[]
}

export interface Resumed<Message> {
  /** The conversation, with each paused run's result brought up to date. */
  messages: Message[]
  /** What still waits for a decision, whole, as the store has it. When there is none, the model can go on. */
  approvals: PendingApproval[]
}

/** Continues the conversation's paused runs. With no decisions it runs nothing, and only reports what waits. */
export type Resume<Message, Context> = (
  messages: readonly Message[],
  decisions?: Record<string, Decision>,
  options?: ResumeOptions<Context>,
) => Promise<Resumed<Message>>

type Paused = ModelView & { runId: string }

export function pauseIn(text: string): Paused | undefined {
  if (!text.includes('"pendingApprovals"')) return undefined
  try {
    const view = JSON.parse(text)
    return view.pendingApprovals && typeof view.runId === 'string' ? view : undefined
  } catch {
    // The application has shortened it, or the framework has put an error there.
    return undefined
  }
}

export const hasPause = <Message>(history: History<Message>, messages: readonly Message[]): boolean =>
  history.results(messages).some(({ text }) => pauseIn(text))

/** The model's last message and all that answers it. */
export const lastTurn = <Message extends { role: string }>(messages: readonly Message[]): Message[] =>
  messages.slice(messages.findLastIndex(({ role }) => role === 'assistant'))

export function createResume<Message>(
  codeMode: CodeMode,
  bound: AdapterOptions,
  history: History<Message>,
): Resume<Message, unknown> {
  return async (messages, decisions = {}, options: FrameworkCallOptions = {}) => {
    const views = new Map<object, ModelView>()
    const resumeOne = async (holder: object, paused: Paused | undefined): Promise<PendingApproval[]> => {
      if (!paused) return []
      const run = await codeMode.resume(paused.runId, decisions, merge(bound, options))
      // A run that has expired reports no calls, and the model must still know what was done before the pause.
      views.set(holder, { ...(await codeMode.view(run)), ...(!run.calls.length && { calls: paused.calls }) })
      return run.status === 'suspended' ? run.approvals : []
    }
    const waiting = await Promise.all(
      history.results(messages).map(({ holder, text }) => resumeOne(holder, pauseIn(text))),
    )
    // An aborted resumption may have left a run paused, so the conversation must keep its pause.
    options.signal?.throwIfAborted()
    return {
      messages: history.rewrite(messages, views),
      approvals: waiting.flat(),
    }
  }
}
