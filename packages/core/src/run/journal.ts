export interface JournalState {
  runtime: number
  engine: string
  /** Each turn that has been answered. It is `null` once the journal has been given up for want of room. */
  turns: [message: string, reply: string][] | null
}

/** What the journals of all the runs in this process hold. */
let charsInUse = 0

/** A run's turns, within the budget that all runs share. A run whose journal does not fit goes on, but cannot replay. */
export class Journal {
  readonly #state: JournalState
  readonly #budget: number
  #chars = 0

  constructor(state: JournalState, budget: number) {
    this.#state = state
    this.#budget = budget
    for (const [message, reply] of state.turns ?? []) this.#charge(message.length + reply.length)
  }

  #charge(chars: number): void {
    this.#chars += chars
    charsInUse += chars
  }

  add(message: string, reply: string): void {
    if (!this.#state.turns) return
    this.#state.turns.push([message, reply])
    this.#charge(message.length + reply.length)
    if (charsInUse <= this.#budget) return
    this.#state.turns = null
    this.release()
  }

  release(): void {
    this.#charge(-this.#chars)
  }
}
