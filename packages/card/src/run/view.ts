import type { CallRecord } from '@errand/core'

/** One row of the timeline. Its times count from the start of the run, and leave out its pauses. */
export interface CallView {
  id: string
  tool: string
  summary: string
  /** `waiting`: for a person's decision. */
  status: CallRecord['status'] | 'running' | 'waiting'
  /** 0 for a call that the script made, 1 for one that such a call made, and so on. */
  depth: number
  startMs: number
  /** Absent until the call has ended. */
  durationMs?: number
  /** What the script was told. */
  error?: string
  reused: boolean
}

export interface ApprovalView {
  id: string
  tool: string
  input: unknown
}

export interface LogLine {
  level: string
  message: string
}

/** A file for the user. A tool sends it with `emitCustomEvent('attachment', { runId, name, data })`. */
export interface Attachment {
  name: string
  /** Base64. */
  data: string
}

/** All that a card shows. */
export interface RunView {
  runId: string
  /** `empty`: there is no event yet. `waiting`: an approval is pending. */
  status: 'empty' | 'running' | 'waiting' | 'completed' | 'failed'
  intent: string
  source: string
  language: string
  /** The time of the latest event, on the same clock as the calls' times. */
  elapsedMs: number
  /** In the order they were made, each followed by those it made. */
  calls: CallView[]
  approvals: ApprovalView[]
  logs: LogLine[]
  images: { data: string; mimeType: string }[]
  attachments: Attachment[]
  result?: unknown
  error?: { name: string; message: string; line: number }
  /** Calls were answered with sample data. */
  practice: boolean
}
