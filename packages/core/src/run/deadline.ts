import { RunFailure } from '../base/failure.ts'
import type { Limits } from '../base/limits.ts'
import type { RunState } from '../log/state.ts'

export const outOfCpu = (cpuMs: number): RunFailure =>
  new RunFailure(
    'CPU_LIMIT',
    `The script computed for too long (limits.cpuMs is ${cpuMs} ms). Look for an endless loop, or do less.`,
  )

/** A run's two clocks, wall and CPU, on one timer. */
export class Deadline {
  durationMs: number
  cpuMs: number
  readonly #state: RunState
  readonly #limits: Limits
  readonly #onExpire: (failure: RunFailure) => void
  #readAt?: number
  #holds = 0
  #computing = false
  #queued = false
  #queuedMs = 0
  #timer?: ReturnType<typeof setTimeout>
  #timerDue = Number.POSITIVE_INFINITY
  #ended = false

  constructor(state: RunState, limits: Limits, onExpire: (failure: RunFailure) => void) {
    this.durationMs = state.durationMs
    this.cpuMs = state.cpuMs
    this.#state = state
    this.#limits = limits
    this.#onExpire = onExpire
  }

  /** Says whether the script itself is running. */
  setComputing(computing: boolean): void {
    this.#read()
    this.#computing = computing
    if (computing) this.#setTimer()
  }

  /** Says whether the script is waiting for an engine, which stops both clocks. */
  setQueued(queued: boolean): void {
    if (queued === this.#queued) return
    this.#read()
    this.#queued = queued
    this.#setTimer()
  }

  /** Takes time that the running script has spent waiting for a core off its CPU clock. */
  refund(ms: number): void {
    this.update()
    if (this.#computing) this.cpuMs = Math.max(this.#state.cpuMs, this.cpuMs - ms)
  }

  /** The time by a clock that stops only while the script waits for an engine. */
  unqueuedNow(): number {
    this.update()
    return performance.now() - this.#queuedMs
  }

  get #wallLeft(): number {
    return this.#state.timeout - (this.durationMs - this.#state.wokeAtMs)
  }

  /** It goes on falling after the script has ended, so that all the waits for the store share what was left. */
  timeLeft(): number {
    this.update()
    return this.#wallLeft - (this.#ended ? performance.now() - (this.#readAt as number) : 0)
  }

  /** Stops the wall clock, and returns what restarts it. */
  hold(): () => void {
    this.#read()
    this.#holds++
    return () => {
      this.#read()
      this.#holds--
      this.#setTimer()
    }
  }

  /** Starts the clocks, or takes in a new timeout. */
  update(): void {
    this.#read()
    this.#setTimer()
  }

  #read(): void {
    if (this.#ended) return
    const now = performance.now()
    const passed = now - (this.#readAt ?? now)
    this.#readAt = now
    if (this.#queued) this.#queuedMs += passed
    if (!this.#queued && !this.#holds) this.durationMs += passed
    if (!this.#queued && this.#computing) this.cpuMs += passed
  }

  /** Sees that the timer comes no later than the nearer limit. The readings must be fresh. */
  #setTimer(): void {
    if (this.#ended || this.#queued) return
    const now = this.#readAt as number
    const wallLeft = this.#holds ? Number.POSITIVE_INFINITY : this.#wallLeft
    // A script that waits is given the timer that it would need to compute, which spares most runs a second one.
    const left = Math.min(wallLeft, this.#limits.cpuMs - (this.#computing ? this.cpuMs : 0))
    if (now + left >= this.#timerDue - 1) return
    clearTimeout(this.#timer)
    this.#timerDue = now + left
    this.#timer = setTimeout(() => this.#check(), Math.max(0, Math.ceil(left)))
  }

  #check(): void {
    this.#timerDue = Number.POSITIVE_INFINITY
    this.update()
    const { timeout } = this.#state
    if (this.#wallLeft <= 0) {
      const doing = this.#computing
        ? 'running. Look for an endless loop, or do less.'
        : 'waiting for a tool or a timer. Do less, or make calls in parallel.'
      const { maxTimeout } = this.#limits
      const canAskForMore = timeout < maxTimeout && !(this.#computing && timeout >= this.#limits.cpuMs)
      const more = canAskForMore ? ` For more time, set timeout_ms in the options line, up to ${maxTimeout}.` : ''
      this.#onExpire(
        new RunFailure('TIMEOUT', `The script ran out of time (timeout is ${timeout} ms) while it was ${doing}${more}`),
      )
    } else if (this.cpuMs >= this.#limits.cpuMs) {
      this.#onExpire(outOfCpu(this.#limits.cpuMs))
    }
  }

  end(): void {
    this.#read()
    this.#ended = true
    clearTimeout(this.#timer)
  }
}
