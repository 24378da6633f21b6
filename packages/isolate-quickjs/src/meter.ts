/** What QuickJS does between two polls takes about this long in ordinary code, and a fifth of it in an empty loop. */
const MS_PER_POLL = 0.25

/** Adds up a script's running time. Cloudflare stops the clock while code runs, and there it counts the engine's polls. */
export class Meter {
  #earlierMs = 0
  #startedAt = 0
  #polls = 0

  get #turnMs(): number {
    return performance.now() - this.#startedAt || this.#polls * MS_PER_POLL
  }

  measure<T>(turn: () => T): T {
    this.#startedAt = performance.now()
    this.#polls = 0
    const reply = turn()
    this.#earlierMs += this.#turnMs
    return reply
  }

  /** Counts one poll, and gives the time so far. */
  poll(): number {
    this.#polls++
    return this.#earlierMs + this.#turnMs
  }
}
