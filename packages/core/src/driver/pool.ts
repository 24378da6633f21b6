import { nextTask } from '../base/pacing.ts'
import { Hint } from './frames.ts'
import { Lane, type LaneListener, type LaneTransport } from './lane.ts'
import { canTakeTurn, closeParked, freeMb, freeMemoryFor, isDeadlocked, LANE_MB } from './memory.ts'
import { inOrder, isExtra, MAX_EXTRA_LANES, type PoolSettings, place } from './placement.ts'
import { endSandbox, historyOf, type PooledSandbox } from './pooled-sandbox.ts'
import type { Sandbox, SandboxOptions } from './seam.ts'
import { endIdleLanes, relieveBusyLanes } from './supervision.ts'

/** How often the lanes are looked at while a turn runs or waits, and while none does. */
const WATCH_MS = { closely: 25, idly: 2500 }
/** A longer gap between looks was a stall of the host's own, after which answers may be waiting unread. */
const HOST_STALL_MS = 75
/** A sandbox that gives up sooner than this costs no other its place. */
const PATIENCE_MS = 500

/** A longer script could take so long to compile that its lane would count as busy. */
const MAX_WARMED_CHARS = 8000
/** A sandbox is not measured if its whole limit leaves this share of the memory free. */
const AMPLE_SHARE = 7 / 8

const CLOSED = new Error('The sandbox is closed.')

/** Sandboxes that share a few lanes, which are threads or processes. A turn waits here for a lane and for memory. */
export class Pool {
  readonly #settings: PoolSettings
  readonly #spawn: (listener: LaneListener) => LaneTransport
  #lanes: Lane[] = []
  /** Sandboxes whose first turn waits. */
  readonly #needLane = new Set<PooledSandbox>()
  /** Sandboxes that have a lane, and whose turn waits. */
  readonly #needMemory = new Map<PooledSandbox, Lane>()
  #nextId = 1
  /** How many looks in a row have found the machine loaded. One may have met a passing thread. */
  #loadedLooks = 0
  #watch?: { timer: ReturnType<typeof setTimeout>; closely: boolean }

  constructor(settings: PoolSettings, spawn: (listener: LaneListener) => LaneTransport) {
    this.#settings = settings
    this.#spawn = spawn
  }

  warm(source?: string): void {
    const [lane] = this.#lanes
    if (!lane) this.#startLane()
    else if (source && source.length <= MAX_WARMED_CHARS && this.#isIdle(lane)) lane.warm(source)
    this.#scheduleWatch()
  }

  open(options: SandboxOptions): Sandbox {
    const id = this.#nextId++
    const history = historyOf(options, id)
    const done = { turns: 0, ms: 0 }
    const sandbox: PooledSandbox = { id, options, history, done, since: 0, megabytes: 0 }
    const findLane = (): Lane | undefined => this.#lanes.find((lane) => lane.sandboxes.has(id))
    return {
      turn: (message) =>
        new Promise((resolve, reject) => {
          if (sandbox.ended) throw sandbox.ended
          sandbox.turn = { message, resolve, reject }
          sandbox.since = performance.now()
          const lane = findLane()
          if (lane) this.#needMemory.set(sandbox, lane)
          else this.#needLane.add(sandbox)
          this.#dispatch()
          if (this.#needLane.has(sandbox) || this.#needMemory.has(sandbox)) options.onQueued?.(true)
        }),
      close: () => {
        findLane()?.remove(sandbox, CLOSED)
        endSandbox(sandbox, CLOSED)
        this.#needLane.delete(sandbox)
        this.#dispatch()
      },
    }
  }

  async dispose(): Promise<void> {
    const disposed = new Error('The driver was disposed.')
    this.#failWaiting(disposed)
    const ending = this.#lanes.map((lane) => {
      for (const sandbox of lane.sandboxes.values()) endSandbox(sandbox, disposed)
      return lane.end(disposed)
    })
    this.#dispatch()
    await Promise.all(ending)
  }

  #isIdle(lane: Lane): boolean {
    const isEmpty = lane.turns.length + lane.sandboxes.size === 0
    return isEmpty && lane.hasAnswered && !lane.ended && this.#isCoreFree(lane)
  }

  #isCoreFree(lane: Lane): boolean {
    let coresInUse = 2
    for (const other of this.#lanes) if (other !== lane && other.turns.length > 0) coresInUse++
    return coresInUse <= this.#settings.cores && this.#loadedLooks < 2
  }

  #hintsFor({ options, megabytes }: PooledSandbox, lane: Lane): number {
    const { maxMemoryMb } = this.#settings
    const leftMb = freeMb(this.#lanes, maxMemoryMb) - (options.memoryLimit - megabytes)
    const isMemoryAmple = leftMb >= maxMemoryMb * AMPLE_SHARE
    return (isMemoryAmple ? Hint.isMemoryAmple : 0) + (this.#isCoreFree(lane) ? Hint.isCoreFree : 0)
  }

  #continue(sandbox: PooledSandbox, lane: Lane): void {
    this.#needMemory.delete(sandbox)
    lane.continue(sandbox, this.#hintsFor(sandbox, lane))
  }

  /** Sends each turn that can go. Scripts that have begun come first, since only their end frees memory. */
  #dispatch(): void {
    this.#dropEndedLanes()
    if (this.#needMemory.size > 0) this.#continueBegun()
    if (this.#needLane.size > 0 && this.#needMemory.size === 0) this.#placeWaiting()
    this.#scheduleWatch()
  }

  #dropEndedLanes(): void {
    if (!this.#lanes.some(({ ended }) => ended)) return
    const failure = this.#lanes.find(({ ready, ended }) => ended && !ready)?.ended
    this.#lanes = this.#lanes.filter(({ ended }) => !ended)
    if (failure) this.#startFailed(failure)
  }

  #continueBegun(): void {
    const { maxMemoryMb } = this.#settings
    for (const [sandbox, lane] of this.#needMemory) {
      if (sandbox.ended) this.#needMemory.delete(sandbox)
      else if (canTakeTurn(sandbox, freeMb(this.#lanes, maxMemoryMb))) this.#continue(sandbox, lane)
    }
    const [first] = this.#needMemory
    if (!first || !isDeadlocked(this.#lanes, maxMemoryMb)) return
    freeMemoryFor(first[0], this.#lanes, maxMemoryMb)
    this.#continue(...first)
  }

  #placeWaiting(): void {
    const isCrowded = this.#lanes.some((lane) => lane.isBusy)
    for (const sandbox of inOrder(this.#needLane, isCrowded)) {
      const { history, options } = sandbox
      const lanes = this.#lanes.filter(({ ended }) => !ended)
      if (history.isLong && lanes.filter(isExtra).length >= MAX_EXTRA_LANES) continue
      const { lane, wantsLane } = place(sandbox, lanes, this.#needLane.size, this.#settings)
      // One script always runs, however small the bound.
      const isAlone = lanes.every((each) => each.sandboxes.size === 0 && (lane || each.retired))
      const spareMb = freeMb(lanes, this.#settings.maxMemoryMb) - options.memoryLimit
      if (wantsLane && (spareMb >= LANE_MB || (isAlone && !lane))) this.#startLane()
      if (!lane || (spareMb < 0 && !isAlone)) return
      this.#needLane.delete(sandbox)
      const isTrial = isCrowded && !history.trial && !history.isLong && history.moves === 0
      lane.open(sandbox, isTrial ? Hint.isTrial : this.#hintsFor(sandbox, lane))
      if (history.isLong) lane.retired = true
    }
  }

  #startLane(): void {
    try {
      this.#lanes.push(new Lane(this.#spawn, () => this.#dispatch()))
    } catch (error) {
      this.#startFailed(error as Error)
    }
  }

  #startFailed(error: Error): void {
    if (!this.#lanes.some((lane) => lane.ready && !isExtra(lane))) this.#failWaiting(error)
  }

  #failWaiting(error: Error): void {
    for (const sandbox of this.#needLane) endSandbox(sandbox, error)
    this.#needLane.clear()
  }

  #look(now: number): void {
    this.#loadedLooks = this.#settings.isLoaded() ? this.#loadedLooks + 1 : 0
    for (const sandbox of relieveBusyLanes(this.#lanes, this.#settings.cores, now)) this.#needLane.add(sandbox)
    endIdleLanes(this.#lanes, now)
    const overdue = [...this.#needLane, ...this.#needMemory.keys()].filter(({ since }) => now - since > PATIENCE_MS)
    // While every lane is at work or one is starting, the wait is not for room.
    const lacksRoom = this.#lanes.every(({ ready }) => ready) && this.#lanes.some(({ turns }) => turns.length === 0)
    if (overdue.length > 0 && lacksRoom) closeParked(this.#lanes, overdue.length, now)
    this.#dispatch()
  }

  #scheduleWatch(): void {
    const isAwaited = this.#needLane.size > 0
    const closely = isAwaited || this.#needMemory.size > 0 || this.#lanes.some(({ turns }) => turns.length > 0)
    if (this.#lanes.length === 0 || (closely && !this.#watch?.closely)) {
      clearTimeout(this.#watch?.timer)
      this.#watch = undefined
    }
    if (!this.#watch && (closely || this.#lanes.length > 0)) {
      const setAt = performance.now()
      const look = async (): Promise<void> => {
        const now = performance.now()
        if (closely && now - setAt > HOST_STALL_MS) await nextTask()
        clearTimeout(this.#watch?.timer)
        this.#watch = undefined
        this.#look(now)
      }
      this.#watch = { timer: setTimeout(look, closely ? WATCH_MS.closely : WATCH_MS.idly), closely }
    }
    // A lane keeps the process alive only for its own sandboxes.
    if (isAwaited) this.#watch?.timer.ref?.()
    else this.#watch?.timer.unref?.()
  }
}
