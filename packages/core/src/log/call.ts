import { jsonOfPayload } from '../protocol/host-values.ts'
import type { GuestError } from '../protocol/messages.ts'

/**
 * - `waiting`: for a person, an outside event or its place in a queue.
 * - `cancelled`: the run ended before it started.
 * - `unknown`: it has started and has no sure outcome, so it may have had its effect.
 */
export type CallStatus = 'ok' | 'error' | 'declined' | 'cancelled' | 'unknown' | 'waiting' | 'undone'

/** What became of one tool call. */
export interface CallRecord {
  id: string
  tool: string
  /** The start of its input. */
  summary: string
  status: CallStatus
  durationMs: number
  /** It did not run again: the result is that of the run being retried. */
  reused?: true
  readOnly?: true
  /** A scout made this read, and the script did not use it. */
  scout?: true
  /** The script's call took a read that a scout had made. This is the id by which hooks and events knew that read. */
  scoutId?: string
  /** Whoever approved it changed its input. */
  edited?: true
  /** Who approved or declined it, if the decision said. */
  by?: string
  /** The call that made this one, if a tool did and not the script. */
  parentId?: string
}

export type Answer = { payload: string; error?: undefined } | { error: GuestError }

export interface NewCall extends Pick<CallRecord, 'id' | 'tool' | 'readOnly' | 'scout' | 'parentId'> {
  /** The call of the failed run that this one stands for, in a retry. */
  earlierId?: string
  /** Its tool has an `undo`. */
  undoable?: true
  /** For a child that no script can call: its name after its parent's, since another tool may have the same. */
  path?: string
}

/** The name under which an approval for a whole run or session is kept. */
export const grantOf = ({ tool, path }: Pick<NewCall, 'tool' | 'path'>): string => path ?? tool

/** A call that the script is going to make: the `nth` of the run with this tool and input. */
export interface PlanItem {
  tool: string
  input: string
  nth: number
  /** The validated input, where that differs. */
  checked?: string
  standIn?: true
}

export interface Plan {
  items: PlanItem[]
  isPartial?: boolean
}

/** A decision as the log keeps it. */
export interface Verdict {
  approved: boolean | 'run' | 'session' | 'plan'
  reason?: string
  by?: string
  /** The payload of an input to use in place of the script's. */
  input?: string
  /** The calls that were struck out of the plan. */
  without?: PlanItem[]
  /** It follows from an earlier decision, and nobody was asked. */
  isImplied?: boolean
}

/** What a call is waiting for, and until when. `detail` is a payload. */
export type Wait = { until: number } & ({ on: 'approval' } | { on: 'event'; detail: string })

/** What the script's clock and randomness were when it made a call. */
export interface Moment {
  now: number
  seed: number[]
}

/** A call as the fold keeps it. Inputs and outputs are payloads. */
export interface Call extends NewCall, Pick<CallRecord, 'status' | 'durationMs' | 'reused' | 'scoutId'> {
  /** As the script sent it. */
  input: string
  /** The validated input, as a person was shown it or the tool first got it. */
  checked?: string
  idempotencyKey: string
  moment?: Moment
  /** It has been handed to its tool. */
  attempted?: boolean
  idempotent?: boolean
  hasChildren?: boolean
  /** It is a scout's read, and a call of the script has taken it. */
  isTaken?: boolean
  /** When the attempt that is under way began. */
  startedAt?: number
  /** Set once a person has been asked. `rulings` is how many calls had been ruled on by then. */
  question?: { key?: string; plan?: Plan; rulings: number }
  verdict?: Verdict
  wait?: Wait
  /** Its outcome as the host gave it, by `resume` or `runs.settle`. A bare one only says that the call was made. */
  given?: Answer & { at: number; isBare?: boolean }
  /** What the script is told. */
  answer?: Answer
  /** The tool's own output, for its `undo`, where the script was told something else. */
  output?: string
  /** The size of its answer, as UTF-8 JSON. */
  bytes?: number
  /** Later outcomes have higher numbers. */
  order?: number
  /** The turn in which the script got its answer. */
  heardIn?: number
  /** A read that failed, and whose failure led to a write. A retry gets that failure again. */
  isFailureKept?: boolean
  /** It is `unknown` because its undo has no sure outcome. */
  isBeingUndone?: boolean
}

const SUMMARY_CHARS = 120

/** It is a copy, made by joining and cutting. A mere slice would keep a turn's whole text alive for as long as the result. */
export const summarise = (payload: string): string =>
  ` ${payload.length > SUMMARY_CHARS ? `${payload.slice(0, SUMMARY_CHARS - 1)}…` : payload}`.slice(1)

export const hadEffect = ({ status, readOnly }: Call): boolean => !readOnly && (status === 'ok' || status === 'unknown')

/** The answer that a retry gets in place of making this call of the failed run again. */
export const answerToReuse = (earlier: Call | undefined): Answer | undefined =>
  earlier?.status === 'ok' || earlier?.isFailureKept ? earlier.answer : undefined

const sortKeys = (_key: string, value: unknown): unknown =>
  typeof value === 'object' && value && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value

/** Equal for calls to one tool with the same input, in whatever order its keys were written. */
export const identityOf = ({ tool, input }: Pick<Call, 'tool' | 'input'>): string =>
  `${tool} ${JSON.stringify(JSON.parse(jsonOfPayload(input) || '{}'), sortKeys)}`

const keys = new WeakMap<PlanItem, string>()

/** Names one call of a run, whether it has been made or only foreseen. */
export function keyOf(item: PlanItem): string {
  const key = keys.get(item) ?? `${item.nth} ${identityOf(item)}`
  keys.set(item, key)
  return key
}

export function toRecord(call: Call): CallRecord {
  const { id, tool, status, durationMs, reused, readOnly, scout, parentId, verdict } = call
  const record: CallRecord = { id, tool, status, durationMs, summary: summarise(verdict?.input ?? call.input) }
  if (reused) record.reused = true
  if (readOnly) record.readOnly = true
  if (scout) record.scout = true
  if (call.scoutId) record.scoutId = call.scoutId
  if (parentId) record.parentId = parentId
  if (verdict?.input !== undefined) record.edited = true
  if (verdict?.by) record.by = verdict.by
  return record
}
