import { RunFailure } from '../base/failure.ts'
import { nextTask, unref } from '../base/pacing.ts'
import { type Entry, isFromOutside } from '../log/entries.ts'
import { type Log, sizeOf } from '../log/log.ts'
import { HARMLESS_CHARS } from '../log/memory.ts'
import type { Logs, Opened } from './logs.ts'
import type { RunHead } from './store.ts'

/** An outcome waits this long for the next write's commit to take it along. */
const SOON_MS = 10
/** How often a host looks for answers and cancellations that other hosts have added. */
const POLL_MS = 1000
/** A database is given a commit as one text, which must stay far below the longest string. */
const MAX_COMMIT_CHARS = 32 * 2 ** 20

export class LeaseLost extends RunFailure {
  constructor() {
    super('ABORTED', 'Another host has taken the run over.')
  }
}

/**
 * Keeps the log of a run that this host holds in the store, and the lease with it. It touches no store until it is
 * first asked to save. Each commit must be the log's next, so a host that has lost its lease can add nothing.
 */
export class Writer {
  /** The outcome of a write is not in the store yet. */
  owesOutcome = false
  /** It has been asked to save, so the store may have the log. */
  wasUsed = false
  isLost = false
  readonly #log: Log
  readonly #logs: Logs
  readonly #leaseMs: number
  readonly #onLost: () => void
  #version = 0
  #leaseEnd = 0
  /** The log's size as its stored head has it, by which readers make room. */
  #toldChars = 0
  #mustRead = false
  #isClosed = false
  #last: Promise<unknown> = Promise.resolve()
  #next?: Promise<void>
  #soon?: ReturnType<typeof setTimeout>
  #heartbeat?: ReturnType<typeof setInterval>

  constructor(log: Log, logs: Logs, leaseMs: number, onLost: () => void, opened?: Opened) {
    this.#log = log
    this.#logs = logs
    this.#leaseMs = leaseMs
    this.#onLost = onLost
    if (opened) this.#committed(opened.version, opened.head)
  }

  get isStored(): boolean {
    return this.#version > 0
  }

  /**
   * Resolves once the store has all that has been appended, and the lease is known to hold.
   * @param gather Others are about to ask too, and are worth a turn of the event loop to share the commit with.
   */
  save(gather = false): Promise<void> {
    this.wasUsed = true
    if (this.#next) return this.#next
    const next = (gather ? this.#last.then(nextTask) : this.#last).then(() => {
      this.#next = undefined
      return this.#flush()
    })
    this.#next = next
    this.#last = next.catch(() => {})
    return next
  }

  /** Saves before long. If that fails, so will the next `save` that something waits for. */
  saveSoon(): void {
    if (this.#isClosed) return
    this.wasUsed = true
    this.#soon ??= setTimeout(() => {
      this.#soon = undefined
      void this.save()
    }, SOON_MS)
  }

  oweOutcome(): void {
    this.owesOutcome = true
    this.saveSoon()
  }

  /** Saves, and takes in what other hosts have added. */
  sync(): Promise<void> {
    this.#mustRead = true
    return this.save()
  }

  /** Stops renewing the lease. What the store has not taken yet is offered to it again for as long as a lease lasts. */
  close(): void {
    this.#isClosed = true
    clearTimeout(this.#soon)
    clearInterval(this.#heartbeat)
    const giveUpAt = Date.now() + this.#leaseMs
    const offer = (pause: number): void => {
      if (!this.wasUsed || this.isLost || !this.#log.unsaved.length || Date.now() > giveUpAt) return
      unref(setTimeout(() => this.save().catch(() => offer(Math.min(pause * 2, POLL_MS))), pause))
    }
    offer(SOON_MS)
  }

  async #flush(): Promise<void> {
    const { unsaved, state } = this.#log
    const mustRenew = (): boolean => state.status === 'running' && this.#leaseEnd - Date.now() < (this.#leaseMs * 2) / 3
    if (this.isLost) throw new LeaseLost()
    if (!unsaved.length && !mustRenew() && this.#mustRead) await this.#catchUp()
    this.#mustRead = false

    const last = unsaved.at(-1)
    for (let isDue = !!last || mustRenew(); isDue; ) {
      const entries = this.#nextEntries()
      const isWhole = entries.length === unsaved.length
      const hasGrown = this.#log.grossChars > this.#toldChars + HARMLESS_CHARS
      const changesHead = mustRenew() || !this.isStored || hasGrown || (isWhole && state.status !== 'running')
      const head = changesHead ? this.#logs.headOf(this.#log, isWhole ? state.status : 'running') : undefined
      const isHeld = this.#leaseEnd > Date.now() && state.status === 'running'
      const commit = { runId: state.runId, version: this.#version + 1, entries, head, isHeld, chars: this.#log.chars }
      if (await this.#logs.write(commit)) {
        unsaved.splice(0, entries.length)
        this.#committed(commit.version, head)
        // If the commit took longer than the lease, another host may have the run by now.
        isDue = unsaved.includes(last as Entry) || (state.status === 'running' && this.#leaseEnd <= Date.now())
      } else {
        await this.#catchUp()
        isDue = unsaved.length > 0 || mustRenew()
      }
    }
    if (!unsaved.length) this.owesOutcome = false
  }

  #nextEntries(): Entry[] {
    const { unsaved, chars } = this.#log
    if (chars <= MAX_COMMIT_CHARS) return [...unsaved]
    let size = 0
    const end = unsaved.findIndex((entry, index) => {
      size += sizeOf(entry)
      // A run's first two entries say whose it is, and stay together.
      return index > 1 && size > MAX_COMMIT_CHARS
    })
    return unsaved.slice(0, end < 0 ? undefined : end)
  }

  #committed(version: number, head?: RunHead): void {
    this.wasUsed = true
    this.#version = version
    this.#leaseEnd = head?.dueAt ?? this.#leaseEnd
    this.#toldChars = head?.chars ?? this.#toldChars
    if (this.#isClosed || this.#log.state.status !== 'running') return
    this.#heartbeat ??= setInterval(() => void this.sync(), Math.min(this.#leaseMs / 6, POLL_MS))
  }

  /** The store may have answers from other hosts, or a commit of this host's own whose reply was lost. */
  async #catchUp(): Promise<void> {
    const log = this.#log
    const found = await this.#logs.read(log.state.runId, this.#version)
    if (!found) return this.#lose()
    for (const entry of found.entries) {
      const isOwn = entry.at === log.unsaved[0]?.at && JSON.stringify(entry) === JSON.stringify(log.unsaved[0])
      if (isOwn) log.unsaved.shift()
      else if (isFromOutside(entry)) log.merge(entry)
      else this.#lose()
    }
    this.#committed(found.version)
  }

  #lose(): never {
    this.isLost = true
    this.#onLost()
    throw new LeaseLost()
  }
}
