/**
 * What a page needs and the store does not have: the events that tools send, and runs that only read. They are kept in
 * this process alone, and the oldest go first.
 */
import type { CodeMode, CodeModeEvent, FrameworkCallOptions, RunResult } from '@errand/core'
import { toJson } from './json.ts'

export type Emit = NonNullable<FrameworkCallOptions['emitCustomEvent']>

/** For the options of `run` or `resume`. */
export interface Listeners {
  emitCustomEvent: Emit
  onEvent?: (event: CodeModeEvent) => void
}

export interface Recording {
  /** Tells it from another process's recording of the same run. */
  id: string
  sessionId: string
  /** The run's own events, in their public form. */
  events: object[]
  /** Those that the run's log does not keep. */
  extras: object[]
  /** By call id. They are for `showOutputs` alone, and are never among the events. */
  outputs: Map<string, unknown>
  /** In its public form, once it has ended. */
  result?: RunResult
  isUnderWay: boolean
  chars: number
}

const MAX_CHARS = 32_000_000
/** Outputs must not crowd their own run out. */
const MAX_CHARS_WITH_OUTPUTS = MAX_CHARS / 8

class Recordings {
  /** Some handler may show them. */
  keepsOutputs = false
  readonly #byRun = new Map<string, Recording>()
  #chars = 0

  find(runId: string, sessionId: string | undefined): Recording | undefined {
    const recording = this.#byRun.get(runId)
    return recording?.sessionId === sessionId ? recording : undefined
  }

  /** Keeps what the work emits. A new run's id comes from its first event. With no session, nobody could ask for it. */
  async record<T>(of: { sessionId?: string; runId?: string }, work: (listeners: Listeners) => Promise<T>): Promise<T> {
    const { sessionId } = of
    let recording: Recording | undefined
    const emitCustomEvent: Emit = (type, value) => {
      if (sessionId === undefined) return
      recording ??= this.#open(of.runId ?? (value.runId as string), sessionId)
      recording.isUnderWay = true
      this.#add(recording, { ...value, type })
    }
    const onEvent = (event: CodeModeEvent): void => recording && this.#addOutput(recording, event)
    try {
      return await work({ emitCustomEvent, ...(this.keepsOutputs && { onEvent }) })
    } finally {
      if (recording) recording.isUnderWay = false
    }
  }

  #open(runId: string, sessionId: string): Recording {
    const recording = this.#byRun.get(runId) ?? {
      id: crypto.randomUUID().slice(0, 8),
      sessionId,
      events: [],
      extras: [],
      outputs: new Map(),
      isUnderWay: true,
      chars: 0,
    }
    this.#byRun.set(runId, recording)
    return recording
  }

  #add(recording: Recording, event: { type: string }): void {
    if (recording.chars < 0) return
    const text = toJson(event)
    const isLogged = event.type.startsWith('code_mode:') && event.type !== 'code_mode:external_progress'
    recording[isLogged ? 'events' : 'extras'].push(JSON.parse(text))
    if (event.type === 'code_mode:execution_finished') recording.result = event as unknown as RunResult
    this.#grow(recording, text.length)
  }

  #addOutput(recording: Recording, event: CodeModeEvent): void {
    if (event.type !== 'code_mode:external_result') return
    if (recording.chars < 0 || recording.chars + event.resultBytes > MAX_CHARS_WITH_OUTPUTS) return
    recording.outputs.set(event.callId, event.result)
    this.#grow(recording, event.resultBytes)
  }

  #grow(recording: Recording, chars: number): void {
    recording.chars += chars
    this.#chars += chars
    for (const [runId, oldest] of this.#byRun) {
      if (this.#chars <= MAX_CHARS) break
      this.#byRun.delete(runId)
      this.#chars -= oldest.chars
      // Its run may go on emitting.
      Object.assign(oldest, { chars: -1, events: [], extras: [], outputs: new Map() })
    }
  }
}

/** A bundler may give each route a copy of this module, while they share one code mode. */
const KEY = Symbol.for('errand.recordings')

export function recordingsOf(codeMode: CodeMode): Recordings {
  const runs = codeMode.runs as { [KEY]?: Recordings }
  if (!runs[KEY]) Object.defineProperty(runs, KEY, { value: new Recordings() })
  return runs[KEY] as Recordings
}
