import type { GuestError } from '../protocol/messages.ts'

/** What became of one tool call. */
export interface CallRecord {
  id: string
  tool: string
  /** The start of its input. */
  summary: string
  /** `cancelled`: it never started. `unknown`: it was cut off while running, and may have had its effect. */
  status: 'ok' | 'error' | 'declined' | 'cancelled' | 'unknown'
  durationMs: number
  /** It did not run again: the result is that of the run being retried. */
  reused?: true
  readOnly?: true
  /** The call that made this one, if a tool did and not the script. */
  parentId?: string
}

/** A call as a run keeps it. It is plain data, and is stored when the run pauses or fails. */
export interface Call extends Omit<CallRecord, 'summary'> {
  /** The payload that the script sent. */
  input: string
  /** The guest's id for the request. */
  requestId?: number
  /** While it waits for a decision: the payload of the validated input, which is what a person is shown. */
  awaiting?: string
  /** For a write that was made: what the script got, which a retry gets again. */
  answer?: Answer
}

export type Answer = { payload: string; error?: undefined } | { error: GuestError }

const SUMMARY_CHARS = 120

export const summarise = (payload: string): string =>
  payload.length > SUMMARY_CHARS ? `${payload.slice(0, SUMMARY_CHARS - 1)}…` : payload

export function toRecord({ input, requestId: _, awaiting: __, answer: ___, ...record }: Call): CallRecord {
  return { ...record, summary: summarise(input) }
}
