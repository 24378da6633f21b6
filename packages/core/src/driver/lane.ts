import { nextTask } from '../base/pacing.ts'
import { Hint, readFrame, UNMEASURED, writeFrame, writeOpening } from './frames.ts'
import { endSandbox, type PooledSandbox, rankOf } from './pooled-sandbox.ts'
import { SandboxStopped, type StopReason } from './seam.ts'
import { type Poll, Spinner } from './spin.ts'
import { type ThreadTimes, TurnClock } from './turn-clock.ts'

/** A thread or process that runs `serveLane`. */
export interface LaneTransport {
  send(frame: string): void
  poll?: Poll
  /** Whether it keeps the host's process alive. */
  hold(held: boolean): void
  kill(): Promise<unknown> | undefined
  /** Where the system tells. Otherwise turns are timed by the wall. */
  times?(): ThreadTimes | undefined
  /** Lowers its priority for good, by a nice value from 1 to 19. Used only where `times` answers. */
  lowerPriority?(nice: number): void
}

export interface LaneListener {
  onFrame(frame: string): void
  /** It died. The error goes to the script that was running, or to those that wait if it never became ready. */
  onExit(error: Error): void
}

/** A turn that has computed for this long is keeping its lane busy, and whoever waits behind it is moved. */
const BUSY_MS = 50
/** So is one that has taken this long, where its computing is not timed, and where it is. */
const BUSY_WALL_MS = { untimed: 150, timed: 2000 }
/** The longer a turn has computed, the further it gives way. */
const NICE_AFTER = [
  { ranMs: 100, nice: 10 },
  { ranMs: 500, nice: 15 },
]

/** The id of a `warm` frame's turn. No sandbox has it. */
const NOBODY = 0

/** The host's end of one thread or process. Turns run there in order, so the oldest unanswered one is the one running. */
export class Lane {
  readonly sandboxes = new Map<number, PooledSandbox>()
  /** The ids of the unanswered turns. One whose sandbox is gone still runs, for nobody. */
  readonly turns: number[] = []
  /** When the running turn began, or when the lane started or fell idle. */
  since = performance.now()
  ready = false
  /** It has answered a turn, so its compiler is loaded. */
  hasAnswered = false
  isBusy = false
  nice = 0
  /** It takes no new sandbox, and ends with its last. */
  retired = false
  /** That of the sandbox that came last. */
  rank = 0
  /** What is set aside for its sandboxes. */
  megabytes = 0
  /** Why it ended. */
  ended?: Error
  readonly #transport: LaneTransport
  readonly #onChange: (lane: Lane) => void
  readonly #spinner: Spinner
  /** The `close` frames that have not been sent. Each has an empty text, so whatever is joined on becomes its text. */
  #closes = ''
  /** The script that it was last given to compile ahead. */
  #warmed?: string
  readonly #clock = new TurnClock()

  /** @param onChange Called when the lane is ready, has answered or has died. */
  constructor(spawn: (listener: LaneListener) => LaneTransport, onChange: (lane: Lane) => void) {
    this.#onChange = onChange
    this.#transport = spawn({
      onFrame: (frame) => this.#receive(frame),
      onExit: (error) => {
        if (this.ended) return
        void this.end(error)
        onChange(this)
      },
    })
    this.#spinner = new Spinner(this.#transport.poll, (frame) => this.#receive(frame))
    this.#transport.hold(false)
  }

  /** The sandbox whose turn is running. */
  get running(): PooledSandbox | undefined {
    return this.sandboxes.get(this.turns[0] ?? NOBODY)
  }

  /** How many turns a new one would wait behind. A script that is being compiled ahead is taken to be its own. */
  get turnsAhead(): number {
    return this.turns.length - Number(this.turns[0] === NOBODY)
  }

  /** Has a script compiled that is about to open. It is a turn, so that it is watched as one. */
  warm(source: string): void {
    this.#send(writeFrame('warm', NOBODY, source))
    this.#warmed = source
    this.turns.push(NOBODY)
    this.since = performance.now()
  }

  /** Finds out whether the running turn is keeping it busy. The script is told how long it has waited for a core. */
  timeTurn(now: number): void {
    if (this.turns.length === 0) return
    const times = this.#transport.times?.()
    const starvedMs = times && this.#clock.read(times)
    if (starvedMs) this.running?.options.onStarved?.(starvedMs)
    this.isBusy = this.#clock.ranMs > BUSY_MS || now - this.since > BUSY_WALL_MS[times ? 'timed' : 'untimed']
  }

  /** Opens a sandbox, with the turn that it is waiting on. */
  open(sandbox: PooledSandbox, hints: number): void {
    const { id, options, history, turn } = sandbox
    if (this.sandboxes.size === 0) this.#transport.hold(true)
    this.sandboxes.set(id, sandbox)
    this.rank = rankOf(history)
    // Compiling it is its own work, which its clocks count.
    if (this.turns[0] === NOBODY && options.source === this.#warmed) this.turns[0] = id
    sandbox.isOnTrial = !!(hints & Hint.isTrial)
    this.#sendTurn(sandbox, writeFrame('open', id, writeOpening(options, turn?.message as string), hints))
  }

  /** Sends the turn that one of its sandboxes is waiting on. */
  continue(sandbox: PooledSandbox, hints: number): void {
    sandbox.isOnTrial = false
    this.#sendTurn(sandbox, writeFrame('turn', sandbox.id, sandbox.turn?.message, hints))
    if (this.turns.length === 1) this.#spinner.sent(!!(hints & Hint.isCoreFree))
  }

  #sendTurn(sandbox: PooledSandbox, frame: string): void {
    this.#send(frame)
    this.#setAside(sandbox, sandbox.options.memoryLimit)
    if (this.turns.push(sandbox.id) === 1) this.since = performance.now()
    sandbox.options.onQueued?.(this.turns[0] !== sandbox.id)
  }

  #send(frame: string): void {
    const frames = this.#closes + frame
    this.#closes = ''
    this.#transport.send(frames)
  }

  #setAside(sandbox: PooledSandbox, megabytes: number): void {
    this.megabytes += megabytes - sandbox.megabytes
    sandbox.megabytes = megabytes
  }

  /** Takes a sandbox out. Given an error, it ends with that. One that has not begun can go to another lane instead. */
  remove(sandbox: PooledSandbox, error?: Error): void {
    if (!this.sandboxes.delete(sandbox.id)) return
    this.#setAside(sandbox, 0)
    if (error) endSandbox(sandbox, error)
    if (this.ended) return
    if (this.retired && this.sandboxes.size === 0) return void this.end()
    // Waking the lane can wait until the caller has its result.
    if (!this.#closes) void nextTask().then(() => this.#closes && !this.ended && this.#send(''))
    this.#closes += writeFrame('close', sandbox.id)
    if (this.turns.length === 0) this.since = performance.now()
    if (this.sandboxes.size === 0) this.#transport.hold(false)
  }

  /** Lets other lanes have a core first, where the system allows it. There is no way back. */
  lowerPriority(): void {
    const { nice = 0 } = NICE_AFTER.findLast(({ ranMs }) => this.#clock.ranMs > ranMs) ?? {}
    if (nice <= this.nice) return
    this.nice = nice
    this.#transport.lowerPriority?.(nice)
  }

  /** The script that is running gets the error, and the others go on in another lane. */
  async end(error: Error = new SandboxStopped('lost')): Promise<void> {
    if (this.ended) return
    this.ended = error
    const { running } = this
    const lost = new SandboxStopped('lost')
    for (const sandbox of this.sandboxes.values()) this.remove(sandbox, sandbox === running ? error : lost)
    await this.#transport.kill()
  }

  #receive(frame: string): void {
    if (this.ended) return
    const { kind, id, figure, text } = readFrame(frame)
    const sandbox = this.sandboxes.get(id)
    if (kind === 'log') return void sandbox?.options.onLog(text)

    this.#spinner.answered()
    this.hasAnswered ||= kind === 'reply'
    const now = performance.now()
    if (kind === 'ready') this.ready = true
    else this.turns.shift()
    if (sandbox && kind === 'reply') this.#answer(sandbox, text, figure, now)
    else if (sandbox) this.#stop(sandbox, ...(JSON.parse(text) as [StopReason, string]))
    this.since = now
    this.isBusy = false
    this.#clock.restart()
    this.running?.options.onQueued?.(false)
    this.#onChange(this)
  }

  #stop(sandbox: PooledSandbox, reason: StopReason, message: string): void {
    const isCutShort = sandbox.isOnTrial && (reason === 'cpu' || reason === 'lost')
    if (isCutShort) sandbox.history.trial = reason === 'cpu' ? 'failed' : 'void'
    this.remove(sandbox, isCutShort ? new SandboxStopped('lost') : new SandboxStopped(reason, message))
  }

  #answer(sandbox: PooledSandbox, reply: string, megabytes: number, now: number): void {
    if (!sandbox.history.isLarge && megabytes !== UNMEASURED) this.#setAside(sandbox, megabytes)
    sandbox.done.turns++
    sandbox.done.ms += now - this.since
    sandbox.since = now
    sandbox.turn?.resolve(reply)
    sandbox.turn = undefined
  }
}
