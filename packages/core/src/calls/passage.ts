import type { Awaitable } from '../base/awaitable.ts'
import type { ResolvedLimits } from '../base/limits.ts'
import type { Answer, Call, CallStatus } from '../log/call.ts'
import type { Emit } from '../log/events.ts'
import type { Log } from '../log/log.ts'
import type { Observer } from '../shapes/observer.ts'
import type { Sessions } from '../store/sessions.ts'
import type { Writer } from '../store/writer.ts'
import type { ToolBinding } from '../tools/binding.ts'
import type { ToolCallOptions } from '../tools/tool.ts'
import type { CallInfo, Hooks } from './hooks.ts'

/** All that calls need from the run in which they are made. */
export interface CallScope {
  log: Log
  context: unknown
  limits: ResolvedLimits
  hooks?: Hooks
  practice?: boolean
  /** Absent where the log is not written ahead. */
  writer?: Writer
  sessions?: Sessions
  observer?: Observer
  /** Absent when nothing listens, so that no event is built. */
  emit?: Emit
  emitCustomEvent?: ToolCallOptions['emitCustomEvent']
  /** The run is about to be let go of, so the script's calls no longer start. */
  isDraining(): boolean
  /** In milliseconds, until the run's timeout. */
  timeLeft(): number
  /** Stops the run's wall clock, and returns what restarts it. */
  stopClock(): () => void
  /** Ends the run, whatever the script or a parent tool catches. */
  stop(failure: unknown): void
  /** Says that the store has failed, so that no more writes can start. */
  storeFailed(failure: unknown): void
}

/** How a call ended: the answer for a script, the value or exception for a parent tool, and the output's size as JSON. */
export type Outcome = Answer & { output?: unknown; thrown?: unknown; chars?: number; bytes?: number } & Pick<
    Call,
    'reused' | 'scoutId'
  >

export type CallChild = (binding: ToolBinding, input: unknown, context: unknown) => Promise<unknown>

/** A call on one of its ways through the pipeline. One that waits goes through again from the start. */
export interface Passage {
  call: Call
  binding: ToolBinding
  /** Its signal aborts only when the run ends. */
  info: CallInfo
  scope: CallScope
  /** Gives the function by which one attempt of the tool calls its child tools. */
  childCaller(): CallChild
  /** Whether other calls are on their way too. */
  hasCompany(): boolean
  /** What the record says of the call if it ends here. */
  endsAs: CallStatus
  /** An earlier attempt may have had its effect, so nothing but success settles the doubt. */
  isInDoubt: boolean
  /** How far its latest attempt has come. */
  attempt?: 'logged' | 'running' | 'over'
  durationMs: number
  /** The payload of the tool's own output, where its `undo` will need that. */
  output?: string
  /** Frees its place among the calls that run at once. */
  leave?(): void
  /** Grants one more attempt, if scouts' reads may have caused this failure. It resolves when they are out of the way. */
  spareAttempt?(thrown: unknown): Promise<unknown> | undefined
  /** Tells its tool's rate that it starts now. */
  onStart?(): void
}

/** A stage's word that the call goes no further for now. */
export const WAIT = Symbol('wait')

/** A stage passes a call on by giving nothing, settles it with an outcome or an exception, or makes it wait. */
export type Stage = (passage: Passage) => Awaitable<Outcome | typeof WAIT | undefined>

/** Whether a second attempt does no harm, whatever became of the first. */
export const isRepeatable = ({ call, binding }: Passage): boolean => !!(call.readOnly || binding.idempotent)
