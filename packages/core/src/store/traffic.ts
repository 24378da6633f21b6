import { nextTask } from '../base/pacing.ts'
import { HARMLESS_CHARS } from '../log/memory.ts'
import { patiently } from './patience.ts'

const MAX_CHARS_AT_ONCE = 8 * 2 ** 20
/** A transfer that has stalled must not hold up the others until their leases run out. */
const MAX_TURN_MS = 5000

/**
 * A log is copied on its way to or from a database, where no run's account counts it. So large transfers take turns,
 * and a small one never waits.
 */
export class Traffic {
  readonly #underWay = new Set<Promise<void>>()
  #chars = 0
  #queue: Promise<unknown> = Promise.resolve()

  pass<T>(chars: number, transfer: () => Promise<T>): Promise<T> {
    if (chars <= HARMLESS_CHARS) return transfer()
    const started = this.#queue.then(() => this.#start(chars, transfer))
    this.#queue = started
    return started.then(({ work }) => work)
  }

  async #start<T>(chars: number, transfer: () => Promise<T>): Promise<{ work: Promise<T> }> {
    while (this.#chars > 0 && this.#chars + chars > MAX_CHARS_AT_ONCE) await Promise.race(this.#underWay)
    const work = transfer()
    // Whoever asked for a log gets a turn of the event loop to count it, or to let go of it.
    const over = patiently(work, MAX_TURN_MS).then(nextTask, nextTask)
    this.#chars += chars
    this.#underWay.add(over)
    void over.then(() => {
      this.#chars -= chars
      this.#underWay.delete(over)
    })
    return { work }
  }
}
