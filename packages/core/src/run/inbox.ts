import { MAX_TIMER_MS } from '../base/limits.ts'
import { nextTask } from '../base/pacing.ts'
import type { Call } from '../log/call.ts'
import type { Delivery } from '../log/entries.ts'
import { HeldBack } from './held-back.ts'
import { timerLine } from './turn-text.ts'

/** What has settled since a script's last turn: as the guest gets it, and as the log keeps it. */
export interface Settled {
  lines: string
  delivered: Delivery[]
}

/** What a script is waiting for, and what has settled since its last turn. */
export class Inbox {
  #settled: Settled = { lines: '', delivered: [] }
  readonly #recorded = new HeldBack<[id: number, line: string]>()
  #working = 0
  #wake?: () => void
  readonly #timers = new Map<number, ReturnType<typeof setTimeout>>()
  readonly #onFailure: (failure: unknown) => void

  /** @param onFailure Is told of work that rejects. */
  constructor(onFailure: (failure: unknown) => void) {
    this.#onFailure = onFailure
  }

  /** Nothing has settled, and nothing will but a timer. */
  get isIdle(): boolean {
    return !this.#working && !this.#hasNews
  }

  get #hasNews(): boolean {
    return !!this.#settled.lines || !this.#recorded.isEmpty
  }

  get hasTimers(): boolean {
    return this.#timers.size > 0
  }

  /** Keeps the script from being idle while the work lasts. */
  expect(work: Promise<void>): Promise<void> {
    this.#working++
    return work.then(this.#done, (failure) => {
      this.#onFailure(failure)
      this.#done()
    })
  }

  readonly #done = (): void => {
    this.#working--
    this.#wake?.()
  }

  /** @param isLogged The log has the answer already, as it has each call's. */
  add(id: number, line: string, isLogged = false): void {
    this.#settled.lines += line
    this.#settled.delivered.push(isLogged ? [id] : [id, line])
  }

  /** Adds the answer that this call of a failed run got. */
  addRecorded(id: number, line: string, earlier: Call): void {
    this.#recorded.add(earlier, [id, line])
  }

  startTimer(id: number, ms: number): void {
    const fire = (): void => {
      this.#timers.delete(id)
      this.add(id, timerLine(id))
      this.#wake?.()
    }
    this.#timers.set(id, setTimeout(fire, Math.min(ms, MAX_TIMER_MS)))
  }

  cancelTimer(id: number): void {
    clearTimeout(this.#timers.get(id))
    this.#timers.delete(id)
  }

  close(): void {
    for (const id of this.#timers.keys()) this.cancelTimer(id)
  }

  /**
   * Gives what the next turn delivers, or nothing if the script is idle.
   * @param awaitsTimers Whether a timer is worth waiting for, when nothing else is under way.
   */
  async next(awaitsTimers: () => boolean): Promise<Settled> {
    while (!this.#hasNews && (this.#working > 0 || (this.hasTimers && awaitsTimers()))) await this.#settlement()
    if (this.#isMoreDue) await this.#gather()
    if (!this.#recorded.isEmpty) for (const [id, line] of this.#recorded.take()) this.add(id, line, true)
    const settled = this.#settled
    this.#settled = { lines: '', delivered: [] }
    return settled
  }

  get #isMoreDue(): boolean {
    return this.#working > 0 || this.hasTimers
  }

  #settlement(): Promise<void> {
    return new Promise((resolve) => {
      this.#wake = resolve
    })
  }

  /** Whatever else settles in the same turn of the event loop crosses in the same message. */
  async #gather(): Promise<void> {
    let turned = false
    void nextTask().then(() => {
      turned = true
      this.#wake?.()
    })
    while (!turned && this.#isMoreDue) await this.#settlement()
  }
}
