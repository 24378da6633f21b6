import { EventEmitter, once } from 'node:events'
import type { CodeMode, Decision, RunResult } from '@errand/core'

/** One run and its events, kept so that a page can draw it again. */
export class Recording {
  readonly #codeMode: CodeMode
  readonly #events: object[] = []
  readonly #news = new EventEmitter().setMaxListeners(0)
  readonly #firstLeg: Promise<RunResult>
  #ended = false

  /** This stream has the run's events in their public form, and those that its tools send. */
  readonly #emitCustomEvent = (type: string, value: object): void => {
    this.#events.push({ ...value, type })
    this.#ended ||= type === 'code_mode:execution_finished'
    this.#news.emit('event')
  }

  constructor(codeMode: CodeMode, source: string, intent?: string) {
    this.#codeMode = codeMode
    this.#firstLeg = codeMode.run(source, { intent, emitCustomEvent: this.#emitCustomEvent })
  }

  /** Gives the reason if the run cannot be resumed. */
  async decide(decisions: Record<string, Decision>): Promise<string | undefined> {
    // The card asks as soon as a call does, which may be before the run has paused.
    const { runId } = await this.#firstLeg
    const result = await this.#codeMode.resume(runId, decisions, { emitCustomEvent: this.#emitCustomEvent })
    return result.status === 'failed' && !this.#ended ? result.error.message : undefined
  }

  /** The events from an index on, in batches as they come, until the run ends or the signal aborts. */
  async *follow(from: number, signal: AbortSignal): AsyncGenerator<{ batch: object[]; next: number }> {
    for (let next = from; !signal.aborted; ) {
      const batch = this.#events.slice(next)
      next += batch.length
      if (batch.length) yield { batch, next }
      else if (this.#ended) return
      else await once(this.#news, 'event', { signal }).catch(() => {})
    }
  }
}
