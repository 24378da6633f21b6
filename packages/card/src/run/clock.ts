/** A run's time by its events' timestamps. It stands still through a pause, which may last for days. */
export class Clock {
  elapsedMs = 0
  paused = false
  #latest?: number

  advance(timestamp: number): void {
    const step = timestamp - (this.#latest ?? timestamp)
    if (!timestamp || step < 0) return
    if (!this.paused) this.elapsedMs += step
    this.#latest = timestamp
  }
}
