import type { Image, LogKind } from '../protocol/messages.ts'
import type { Call, Moment, Verdict } from './call.ts'
import type { End, EntryOf, LoggedRequest, Preparation, Readings, Script } from './entries.ts'

/** `running`: a host holds it. `interrupted`: it has not ended, waits for nothing, and no host holds it. */
export type RunStatus = 'running' | 'interrupted' | 'suspended' | 'completed' | 'failed'

/** What a log's entries add up to. Only the fold changes it. */
export interface RunState extends Script, Preparation, Readings {
  runId: string
  startedAt: number
  status: RunStatus
  end?: End
  /** It is absent once the log has been shed. */
  turns?: EntryOf<'turn'>[]
  turnCount: number
  /** The script has returned or thrown. */
  isOver: boolean
  /** What the script's first turn saw, and its latest. */
  began?: Moment
  moment?: Moment

  /** The requests that the script has not been answered. */
  pending: Map<number, LoggedRequest>
  /** The calls of the script itself, by the id of their request. */
  requested: Map<number, Call>
  lastRequestId: number
  inputChars: number
  outputChars: number
  toolOutputBytes: number

  calls: Call[]
  /** Those that count against `limits.maxCalls`. */
  callCount: number
  /** How many of the scouts' reads the script has taken. */
  takenCount: number
  outcomeCount: number
  /** In a retry that has taken them over: the calls of the failed run. */
  inherited?: Call[]
  /** Its own calls and the inherited ones. */
  byId: Map<string, Call>
  /** By the id of an inherited call: its own call that was given that one's answer. */
  reusedAs: Map<string, Call>
  retriedBy?: string

  /** The tools that were approved for the whole run. */
  granted: Map<string, Verdict>
  /** What has been decided about each call that a plan showed, by its key. The first decision stands. */
  ruled: Map<string, Verdict & { checked?: string; index: number }>
  refusals: number

  output: { received: number; chars: number; imageChars: number; lines: [LogKind, string][]; images: Image[] }
  /** What the script has stored, until its success commits it. */
  stored: Map<string, { payload: string; at: number }>
  /** For each value that it loaded, the run that had stored it. */
  loaded: Map<string, string>

  /** When its script first stopped in mid-run: for a pause, a drain or its host's death. */
  pausedAt?: number
  wasResumed: boolean
  isCancelled: boolean
  isBlocked: boolean
  isUndoing: boolean
  /** How often it has been resumed, and recovered from a dead host, since a call last settled. */
  idleResumes: number
  recoveries: number
  sleptMs: number
  /** The reading of `durationMs` from which its timeout counts. */
  wokeAtMs: number
}

export const emptyState = (runId: string): RunState => ({
  runId,
  source: '',
  language: '',
  strings: '{}',
  startedAt: 0,
  status: 'running',
  timeout: 0,
  maxOutputTokens: 0,
  seed: [],
  runtime: 0,
  engine: '',
  durationMs: 0,
  cpuMs: 0,
  turns: [],
  turnCount: 0,
  isOver: false,
  pending: new Map(),
  requested: new Map(),
  lastRequestId: 0,
  inputChars: 0,
  outputChars: 0,
  toolOutputBytes: 0,
  calls: [],
  callCount: 0,
  takenCount: 0,
  outcomeCount: 0,
  byId: new Map(),
  reusedAs: new Map(),
  granted: new Map(),
  ruled: new Map(),
  refusals: 0,
  output: { received: 0, chars: 0, imageChars: 0, lines: [], images: [] },
  stored: new Map(),
  loaded: new Map(),
  wasResumed: false,
  isCancelled: false,
  isBlocked: false,
  isUndoing: false,
  idleResumes: 0,
  recoveries: 0,
  sleptMs: 0,
  wokeAtMs: 0,
})

export const earlierOf = ({ byId }: RunState, { earlierId }: Call): Call | undefined =>
  earlierId ? byId.get(earlierId) : undefined

/** The calls that the script is waiting for. */
export const pendingCalls = ({ pending, requested }: RunState): Call[] =>
  [...pending.keys()].flatMap((id) => requested.get(id) ?? [])

/** When its first timer is due. */
export function firstTimer({ pending }: RunState): number {
  let first = Number.POSITIVE_INFINITY
  for (const { due } of pending.values()) if (due !== undefined && due < first) first = due
  return first
}

/** When a suspended run can go on with no answer: a timer is due, or a wait for an event has run out. */
export function wakeAt(state: RunState): number | undefined {
  const deadlines = pendingCalls(state).map(({ wait }) =>
    wait?.on === 'event' ? wait.until : Number.POSITIVE_INFINITY,
  )
  const first = deadlines.reduce((a, b) => Math.min(a, b), firstTimer(state))
  return Number.isFinite(first) ? first : undefined
}

/** Whether something has come for a suspended run that its script has not seen. */
export const hasNews = (state: RunState): boolean => state.isCancelled || pendingCalls(state).some(({ wait }) => !wait)

/** Whether a write was cut off that cannot safely be made again. The run cannot go on until the host settles it. */
export const hasUnsettledWrite = ({ calls, isOver }: RunState): boolean =>
  !isOver &&
  calls.some((call) => call.status === 'unknown' && !(call.readOnly || call.idempotent || call.answer || call.given))
