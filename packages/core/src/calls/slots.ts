/** Lets a number of calls run at once, and queues the others in order. */
export class Slots {
  #free: number
  readonly #queue: (() => void)[] = []

  constructor(count: number) {
    this.#free = count
  }

  /** Gives a promise only if the caller must wait. */
  take(): Promise<void> | undefined {
    return this.#free-- > 0 ? undefined : new Promise((resolve) => this.#queue.push(resolve))
  }

  release(): void {
    this.#free++
    this.#queue.shift()?.()
  }
}
