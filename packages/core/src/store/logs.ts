import type { Limits } from '../base/limits.ts'
import type { Entry } from '../log/entries.ts'
import { Log, sizeOf } from '../log/log.ts'
import { HARMLESS_CHARS } from '../log/memory.ts'
import type { RunState, RunStatus } from '../log/state.ts'
import { Format1 } from './format-1.ts'
import { headOf } from './head.ts'
import { runsAsTexts } from './runs-as-texts.ts'
import {
  type Commit,
  checkFormat,
  type RunHead,
  type RunQuery,
  type RunStore,
  type Store,
  statusOf,
  useStore,
} from './store.ts'
import { Traffic } from './traffic.ts'

/** A version that no log reaches, and that fits a database's integer. */
const PAST_THE_LAST = 2 ** 31 - 1

/** A log as the store had it when it was read. */
export interface Opened {
  log: Log
  version: number
  head: RunHead
  /** Unlike the log's own, it knows that a lease has run out. */
  status: RunStatus
}

/** The runs in a store. */
export class Logs {
  /** Whether it can list more than the suspended runs of a session. */
  readonly canList: boolean
  readonly #runs: RunStore
  readonly #practice: boolean
  readonly #limitsOf: (state: RunState) => Limits
  readonly #format1: Format1
  /** They are apart, so that no reader can keep a run from renewing its lease. */
  readonly #traffic = { reads: new Traffic(), commits: new Traffic() }
  #migrated?: Promise<void>

  constructor(store: Store, practice: boolean, limitsOf: (state?: RunState) => Limits) {
    this.canList = typeof store.writeRun === 'function'
    this.#runs = this.canList ? (store as RunStore) : runsAsTexts(store, practice)
    this.#practice = practice
    this.#limitsOf = limitsOf
    this.#format1 = new Format1(store, practice, limitsOf())
  }

  headOf({ state, grossChars }: Log, status?: RunStatus): RunHead {
    return { ...headOf(state, this.#limitsOf(state), this.#practice, status), chars: grossChars }
  }

  /** Another session's run is not found, just as an expired one is not. */
  async open(runId: string, sessionId: string | undefined): Promise<Opened | undefined> {
    const known = await this.find(runId)
    if (!known || known.sessionId !== sessionId) return undefined
    const found = await this.#traffic.reads.pass(known.chars ?? 0, () => this.read(runId, 0))
    if (!found) return undefined
    const { head, version, entries } = found
    return { log: new Log(runId, entries), version, head, status: statusOf(head) }
  }

  /** A run's head, without its log. */
  async find(runId: string): Promise<RunHead | undefined> {
    const found = await this.read(runId, PAST_THE_LAST)
    if (found) return found.head
    await this.#migrate(runId)
    return (await this.read(runId, PAST_THE_LAST))?.head
  }

  async read(runId: string, after: number): Promise<{ head: RunHead; version: number; entries: Entry[] } | undefined> {
    const found = await useStore(() => this.#runs.readRun(runId, after))
    if (found?.head.practice !== this.#practice) return undefined
    checkFormat(found.head)
    return found as typeof found & { entries: Entry[] }
  }

  write(commit: Commit): Promise<boolean> {
    const chars = commit.chars > HARMLESS_CHARS ? sizeOf(commit.entries) : commit.chars
    return this.#traffic.commits.pass(chars, () => useStore(() => this.#runs.writeRun(commit)))
  }

  /**
   * Stores what has been appended to an opened log. Gives false if another host wrote first: open it again.
   * If a host holds the run, its lease is left as it is.
   */
  async save(opened: Opened): Promise<boolean> {
    const { log } = opened
    const { state } = log
    const isTaken = log.unsaved.some(({ type }) => type === 'resumed' || type === 'undoBegan')
    const isAbandoned = opened.status === 'interrupted' && state.status === 'running' && !isTaken
    const head = opened.status === 'running' || isAbandoned ? undefined : this.headOf(log)
    const commit = {
      runId: state.runId,
      version: opened.version + 1,
      entries: [...log.unsaved],
      head,
      chars: log.chars,
    }
    if (!(await this.write(commit))) return false
    log.unsaved.length = 0
    opened.version++
    opened.head = head ?? opened.head
    opened.status = statusOf(opened.head)
    return true
  }

  async list(query: Omit<RunQuery, 'practice'>): Promise<RunHead[]> {
    this.#migrated ??= this.#migrateAll().catch((failure) => {
      this.#migrated = undefined
      throw failure
    })
    await this.#migrated
    return useStore(() => this.#runs.listRuns({ ...query, practice: this.#practice }))
  }

  async #migrateAll(): Promise<void> {
    for (const runId of await this.#format1.runIds()) await this.#migrate(runId)
  }

  #migrate(runId: string): Promise<void> {
    return this.#format1.move(runId, async (entries) => {
      const log = new Log(runId, entries)
      await this.write({ runId, version: 1, entries, head: this.headOf(log), chars: log.chars })
    })
  }
}
