import { Lane, type LaneListener, type LaneTransport, type Seat } from './lane.ts'
import { type IsolateDriver, type Sandbox, type SandboxOptions, SandboxStopped } from './seam.ts'

export interface PoolOptions extends Pick<IsolateDriver, 'name' | 'language' | 'version' | 'dialect'> {
  /** How many lanes share the ordinary load. */
  size: number
  spawn(listener: LaneListener): LaneTransport
}

/** A turn that runs this long is holding its lane, and whoever waits behind it is moved. */
const HOLDING_MS = 150
const WATCH_EVERY_MS = 50
/** Lanes that are held do not count towards `size`. This many more may start, and then scripts wait their turn. */
const MAX_EXTRA_LANES = 16
const IDLE_MS = 30_000

const CLOSED = new Error('The sandbox is closed.')

/** A driver whose sandboxes share a few threads or processes, which start when they are first needed. */
export function createPooledDriver({ size, spawn, ...identity }: PoolOptions): IsolateDriver {
  if (!Number.isInteger(size) || size < 1) throw new TypeError(`poolSize must be a positive integer, not ${size}.`)
  const lanes = new Set<Lane>()
  let nextId = 1
  let watcher: ReturnType<typeof setTimeout> | undefined
  let watchingClosely = false

  const isHeld = (lane: Lane, now: number): boolean =>
    lane.ready && lane.turns.length > 0 && now - lane.since > HOLDING_MS
  const loadOf = (lane: Lane): number => lane.turns.length * 1000 + lane.seats.size
  const canGrow = (): boolean => lanes.size < size + MAX_EXTRA_LANES
  const leastLoaded = (among: Lane[]): Lane => among.reduce((best, lane) => (loadOf(lane) < loadOf(best) ? lane : best))

  function addLane(): Lane {
    const lane: Lane = new Lane(spawn, () => lanes.delete(lane))
    lanes.add(lane)
    return lane
  }

  function chooseLane(): Lane {
    const now = performance.now()
    const free = [...lanes].filter((lane) => !lane.retired && !isHeld(lane, now))
    const best = free.length ? leastLoaded(free) : undefined
    // Each held lane allows one more, so a crowd of busy scripts is spread out in a few rounds.
    const wanted = size + (lanes.size - free.length)
    if (best && (best.turns.length === 0 || free.length >= wanted)) return best
    return canGrow() ? addLane() : (best ?? leastLoaded([...lanes]))
  }

  function warm(): void {
    try {
      if (lanes.size === 0) addLane()
    } catch {
      // The script's first turn tries again, and reports it.
    }
  }

  function relieve(lane: Lane): void {
    const lost = new SandboxStopped('lost')
    const holder = lane.seats.get(lane.turns[0] as number)
    if (!holder) return void lane.end(lost)
    if (!canGrow() || !lane.turns.some((id) => id !== holder.id && lane.seats.has(id))) return
    lane.retired = true
    for (const seat of lane.seats.values()) if (seat !== holder) lane.remove(seat, lost)
  }

  let lastWatch = 0
  function watch(): void {
    const now = performance.now()
    // After a stall of the host's own, answers may be waiting unread.
    const hostStalled = watchingClosely && now - lastWatch > WATCH_EVERY_MS + HOLDING_MS / 2
    for (const lane of lanes) {
      if (isHeld(lane, now) && !hostStalled) relieve(lane)
      else if (lanes.size > 1 && lane.seats.size === 0 && now - lane.since > IDLE_MS) void lane.end(CLOSED)
    }
    scheduleWatch([...lanes].some((lane) => lane.turns.length > 0))
  }

  function scheduleWatch(closely: boolean): void {
    clearTimeout(watcher)
    watchingClosely = closely
    lastWatch = performance.now()
    if (!closely && lanes.size <= 1) return
    watcher = setTimeout(watch, closely ? WATCH_EVERY_MS : IDLE_MS)
    watcher.unref?.()
  }

  function open(options: SandboxOptions): Sandbox {
    const seat: Seat = { id: nextId++, options }
    let lane: Lane | undefined
    return {
      turn: (message) =>
        new Promise((resolve, reject) => {
          if (seat.ended) throw seat.ended
          seat.waiter = { resolve, reject }
          lane ??= chooseLane()
          lane.turn(seat, message)
          if (!watchingClosely) scheduleWatch(true)
        }),
      close() {
        lane?.remove(seat, CLOSED)
        seat.ended ??= CLOSED
        if (lane && isHeld(lane, performance.now())) relieve(lane)
      },
    }
  }

  async function dispose(): Promise<void> {
    const ending = [...lanes].map((lane) => lane.end(new Error('The driver was disposed.'), true))
    scheduleWatch(false)
    await Promise.all(ending)
  }

  return { ...identity, warm, open, dispose }
}
