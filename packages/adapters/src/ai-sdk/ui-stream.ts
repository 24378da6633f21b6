import type { CodeMode, ModelView } from '@errand/core'
import type { UIMessageStreamWriter } from 'ai'
import { toJson } from '../shared/json.ts'
import { type Listeners, recordingsOf } from '../shared/recordings.ts'
import type { AdapterOptions } from '../shared/tools.ts'

/** The client draws the whole message again for each part, so a thousand calls must not be a thousand parts. */
const BATCH_MS = 100

/** The `data` of a `data-errand` part. */
export interface ErrandData {
  toolCallId?: string
  events?: { type: string; runId?: string }[]
  /** How a run of an earlier message ended. The client cannot be made to change that message, and sends it as it was. */
  outcome?: { runId: string; view: ModelView }
}

export interface UiOptions extends AdapterOptions {
  writer?: Pick<UIMessageStreamWriter, 'write'>
}

/** Makes a function that sends one tool call's events to the client, and keeps them for one that comes back. */
export const streamingTo =
  (codeMode: CodeMode, { writer, sessionId, emitCustomEvent, onEvent }: UiOptions) =>
  async <T>(toolCallId: string | undefined, work: (listeners: Listeners) => Promise<T>, runId?: string): Promise<T> => {
    const due: NonNullable<ErrandData['events']> = []
    let timer: ReturnType<typeof setTimeout> | undefined
    function flush(): void {
      timer = due.length ? setTimeout(flush, BATCH_MS) : undefined
      if (due.length)
        writer?.write({ type: 'data-errand', data: { toolCallId, events: due.splice(0) } satisfies ErrandData })
    }
    try {
      return await recordingsOf(codeMode).record({ sessionId, runId }, (keep) =>
        work({
          emitCustomEvent(type, value) {
            keep.emitCustomEvent(type, value)
            if (writer) due.push(JSON.parse(toJson({ ...value, type })))
            if (!timer) flush()
            emitCustomEvent?.(type, value)
          },
          onEvent(event) {
            keep.onEvent?.(event)
            return onEvent?.(event)
          },
        }),
      )
    } finally {
      clearTimeout(timer)
      flush()
      clearTimeout(timer)
    }
  }
