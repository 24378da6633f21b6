import { type RunError, RunFailure } from '../base/failure.ts'
import type { Limits, ResolvedLimits } from '../base/limits.ts'
import { sleep } from '../base/pacing.ts'
import type { Setup } from '../config/setup.ts'
import type { Call } from '../log/call.ts'
import { type CodeModeEvent, createEmit, type Emit } from '../log/events.ts'
import { eventsOf } from '../log/fold-events.ts'
import type { Log } from '../log/log.ts'
import { countMemory } from '../log/memory.ts'
import type { RunResult } from '../log/result.ts'
import type { RunState } from '../log/state.ts'
import type { Opened } from '../store/logs.ts'
import { StoreFailure } from '../store/store.ts'
import { Writer } from '../store/writer.ts'
import type { ToolCallOptions } from '../tools/tool.ts'
import { Deadline } from './deadline.ts'
import { toRunError } from './explain.ts'

/** What both `run` and `resume` take. */
export interface ResumeOptions<Context = unknown> {
  /** Reaches tools and policy, and never the script. */
  context?: Context
  /** Ends the script, and reaches the signal of each call that is running. */
  signal?: AbortSignal
  /** Does for this run what `drain()` does for all. */
  drainSignal?: AbortSignal
  onEvent?: (event: CodeModeEvent) => void
  sessionId?: string
  /** The id of the framework's call to `execute_typescript`. */
  toolCallId?: string
  /** A framework's event stream. It gets each event as `toPublicEvent` gives it, and those of the tools. */
  emitCustomEvent?: ToolCallOptions['emitCustomEvent']
}

/** One `createCodeMode`, and the runs that it holds. */
export interface Host extends Setup {
  held: Map<string, Run>
  /** The runs that it is taking up. Each promise resolves when that one is held, or will not be. */
  arriving: Map<Log, Promise<unknown>>
  isDraining: boolean
  /** With `readAhead`: is told when a write starts, and when it ends. */
  onWrite?(sessionId: string | undefined): void
  /** Opens one run for one caller at a time. */
  inTurn<T>(runId: string, task: () => Promise<T>): Promise<T>
}

/** Why the script no longer runs on this host. */
export type Ending =
  | { status: 'completed'; payload: string }
  | { status: 'failed'; error: RunError }
  | { status: 'suspended'; sleepMs?: number }
  | { status: 'interrupted' }

/** How long a script that has thrown waits for the writes that it had started. */
const LAST_WRITES_MS = 2000

export const cancelled = (): RunFailure => new RunFailure('ABORTED', 'The run was cancelled.')

export function keepWithin(limits: Limits, limit: keyof Limits, amount: number, what: string): void {
  const most = limits[limit]
  if (amount > most) throw new RunFailure('LIMIT_EXCEEDED', `${what} is over the limit (limits.${limit} is ${most}).`)
}

/** This host's hold on a run. Its script ends once, for whichever reason comes first, and frees all that it held. */
export class Run {
  readonly host: Host
  readonly log: Log
  readonly state: RunState
  readonly limits: ResolvedLimits
  readonly options: ResumeOptions
  readonly writer: Writer
  readonly deadline: Deadline
  readonly emit: Emit | undefined
  /** Settles when the host has let go of the run. It never rejects. */
  done: Promise<unknown> = Promise.resolve()
  /** It counts against `limits.maxConcurrentRuns`. */
  isAdmitted = false
  isDraining: boolean
  isAborted = false
  /** Resolves when the calls that have started, or those of them that are picked, have ended. It is set once the script is under way. */
  finishCalls?: (picks?: (call: Call) => boolean) => Promise<void>
  readonly #cleanUps: (() => void)[] = []
  #settle: (ending: Ending) => void = () => {}
  #ending?: Ending
  #ended?: AbortController
  #aborted?: AbortController

  constructor(host: Host, log: Log, options: ResumeOptions, opened?: Opened) {
    this.host = host
    this.log = log
    this.state = log.state
    this.limits = host.limitsOf(log.state)
    this.options = options
    this.isDraining = host.isDraining
    this.writer = new Writer(log, host.logs, this.limits.leaseMs, () => this.abort(), opened)
    this.deadline = new Deadline(log.state, this.limits, this.stop)
    this.emit = createEmit(log.state.runId, [host.options.onEvent, options.onEvent], options.emitCustomEvent)
    log.listen((entry, thrown) => {
      if (entry.type === 'cancelAsked') this.stop(cancelled())
      // That it has ended, or is suspended, is announced only once the store has had its say.
      if (!this.emit || entry.type === 'released' || entry.type === 'ended') return
      for (const event of eventsOf(this.state, entry, thrown)) this.emit(event, entry.at)
    })
  }

  get hasEnded(): boolean {
    return this.#ending !== undefined
  }

  /** The store has the run, and does not know that it has ended. */
  get owesEnd(): boolean {
    return this.writer.isStored && this.log.unsaved.some(({ type }) => type === 'ended')
  }

  /** Aborts when the script ends. */
  get signal(): AbortSignal {
    this.#ended ??= new AbortController()
    if (this.#ending) this.#ended.abort()
    return this.#ended.signal
  }

  /** Aborts when the host wants no more of the run at all, even after its script has ended. */
  get abortSignal(): AbortSignal {
    this.#aborted ??= new AbortController()
    if (this.isAborted) this.#aborted.abort()
    return this.#aborted.signal
  }

  onEnd(cleanUp: () => void): void {
    this.#cleanUps.push(cleanUp)
  }

  readonly throwIfEnded = (): void => {
    if (this.#ending) throw new RunFailure('ABORTED', 'The run has ended.')
  }

  keepWithin(limit: keyof Limits, amount: number, what: string): void {
    keepWithin(this.limits, limit, amount, what)
  }

  /** A run that the store has loses nothing when the store fails: it can be taken up again. */
  endingFor(failure: unknown): Ending {
    if (this.writer.isLost || (failure instanceof StoreFailure && this.writer.isStored))
      return { status: 'interrupted' }
    return { status: 'failed', error: toRunError(RunFailure.from(failure), this.state.source) }
  }

  readonly stop = (failure: unknown): void => {
    if (!this.#ending) this.#end(this.endingFor(failure))
  }

  /** Like `stop`, but a run that can be taken up again first lets its calls end, so that none is left `unknown`. */
  readonly storeFailed = (failure: unknown): void =>
    this.endingFor(failure).status === 'interrupted' ? this.drain() : this.stop(failure)

  readonly abort = (): void => {
    this.isAborted = true
    this.stop(new RunFailure('ABORTED', 'The host aborted the run.'))
    this.#aborted?.abort()
  }

  /** Starts no more calls, lets those under way end, and leaves the run interrupted. */
  readonly drain = (): void => {
    this.isDraining = true
    void this.finishCalls?.().then(() => this.#end({ status: 'interrupted' }))
  }

  /**
   * For a script that has thrown, as when one branch of a `Promise.all` fails. Cutting off the other branches' writes
   * would leave each of them `unknown`, and a retry refused.
   */
  async letWritesEnd(): Promise<void> {
    this.isDraining = true
    if (!this.state.calls.some(({ startedAt, readOnly }) => startedAt && !readOnly)) return
    const patience = sleep(Math.min(LAST_WRITES_MS, Math.max(this.deadline.timeLeft() / 2, 0)), this.signal)
    await Promise.race([patience, this.finishCalls?.(({ readOnly }) => !readOnly)])
  }

  /** Keeps the run as this host's own while the work lasts. */
  hold<T = RunResult>(work: () => Promise<T>): Promise<T> {
    const { signal, drainSignal } = this.options
    const { held } = this.host
    const { runId } = this.state
    const stopCounting = countMemory(this.log, this.limits.maxJournalChars, this.stop)
    held.set(runId, this)
    signal?.addEventListener('abort', this.abort)
    if (signal?.aborted) this.abort()
    drainSignal?.addEventListener('abort', this.drain)
    if (drainSignal?.aborted) this.drain()
    // The work may call the host's listeners before it gives its promise, and they may want to wait for the run.
    let letGo: (value?: unknown) => void
    this.done = new Promise((resolve) => {
      letGo = resolve
    })
    return work().finally(() => {
      signal?.removeEventListener('abort', this.abort)
      drainSignal?.removeEventListener('abort', this.drain)
      if (held.get(runId) === this) held.delete(runId)
      this.deadline.end()
      this.writer.close()
      stopCounting()
      letGo()
    })
  }

  /** Runs the script, unless the deadline or the host ends it first. It never rejects. */
  supervise(script: () => Promise<Ending>): Promise<Ending> {
    return new Promise((resolve) => {
      if (this.#ending) return resolve(this.#ending)
      this.#settle = resolve
      this.deadline.update()
      script().then((ending) => this.#end(ending), this.stop)
    })
  }

  #end(ending: Ending): void {
    if (this.#ending) return
    this.#ending = ending
    this.deadline.end()
    for (const cleanUp of this.#cleanUps) cleanUp()
    this.#ended?.abort()
    this.#settle(ending)
  }
}
