const SPIN_MS = 0.5
const MAX_RESTS = 256

/** For a transport with a quicker way than its messages: waits some microseconds, and gives a frame that comes by it. */
export type Poll = () => string | undefined

/**
 * Waking a sleeping thread is most of a quick round trip. So while answers come within `SPIN_MS`, this keeps the event
 * loop turning for that long after a send. It blocks nothing, since timers and I/O are served on every turn.
 */
export class Spinner {
  readonly #poll?: Poll
  readonly #onFrame?: (frame: string) => void
  #sentAt?: number
  #wasQuick = false
  #isTurning = false
  #isSpinning = false
  /** How many chances to let pass. A spin that misses may have taken the core that the other end needed. */
  #rests = 0
  #restsAfterMiss = 1

  constructor(poll?: Poll, onFrame?: (frame: string) => void) {
    this.#poll = poll
    this.#onFrame = onFrame
  }

  sent(isCoreFree: boolean): void {
    this.#sentAt = performance.now()
    this.#isSpinning = isCoreFree && this.#wasQuick && this.#rests-- <= 0 && typeof setImmediate === 'function'
    if (this.#isSpinning && !this.#isTurning) this.#goOn()
  }

  answered(): void {
    if (this.#sentAt === undefined) return
    this.#wasQuick = performance.now() - this.#sentAt < SPIN_MS
    this.#sentAt = undefined
    if (!this.#isSpinning) return
    this.#rests = this.#wasQuick ? 0 : this.#restsAfterMiss - 1
    this.#restsAfterMiss = this.#wasQuick ? 1 : Math.min(2 * this.#restsAfterMiss, MAX_RESTS)
  }

  #goOn(): void {
    this.#isTurning = true
    setImmediate(this.#turn)
  }

  readonly #turn = (): void => {
    this.#isTurning = false
    if (!this.#isSpinning || this.#sentAt === undefined || performance.now() - this.#sentAt >= SPIN_MS) return
    const frame = this.#poll?.()
    if (frame === undefined) this.#goOn()
    else this.#onFrame?.(frame)
  }
}
