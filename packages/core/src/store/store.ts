import type { Awaitable } from '../base/awaitable.ts'
import { RunFailure } from '../base/failure.ts'
import type { RunStatus } from '../log/state.ts'

/** Of all that Errand stores: a run's head and entries, and a session. A change needs a new number and a migration. */
export const FORMAT_VERSION = 2

export interface StoredText {
  text: string
  /** Above zero, and different after each change. */
  version: number
}

export interface PutOptions {
  /** The version that must be there now, or 0 if nothing must be. An expired text counts as nothing. */
  replaces: number
  /** In milliseconds since the epoch. After it the text is gone. */
  expiresAt: number
  /** A store that is short of room may drop it before then. */
  evictable: boolean
  /** The session that it belongs to, for a store that shares out its room. */
  sessionId?: string
}

/** What a store must know of a run to list it. Times are in milliseconds since the epoch. */
export interface RunHead {
  format: number
  runId: string
  sessionId?: string
  practice: boolean
  status: RunStatus
  intent?: string
  startedAt: number
  /** When a host should take it up. For a running run that is the end of its lease, after which it is interrupted. */
  dueAt?: number
  /** After it the run is gone. */
  expiresAt: number
  /** How often it has been recovered from a dead host with no progress. */
  recoveries: number
  /** About the size of its stored log. */
  chars?: number
}

/** Entries that are added to a run's log together, or not at all. */
export interface Commit {
  runId: string
  /** 1 for the first commit, and one more for each that follows. */
  version: number
  /** Plain data, which JSON keeps whole. */
  entries: object[]
  /** It is absent if it has not changed. */
  head?: RunHead
  /** Its writer has just seen that its lease holds, so a store need not look whether the run has expired. */
  isHeld?: boolean
  /** About the size of the whole log, with these entries. */
  chars: number
}

export interface StoredRun {
  head: RunHead
  version: number
  entries: object[]
}

export interface RunQuery {
  practice: boolean
  sessionId?: string
  /** A running run whose `dueAt` has passed counts as interrupted. */
  status?: RunStatus
  /** Only runs whose `dueAt` has passed, the longest due first. Otherwise the order is by `startedAt` and then `runId`, highest first. */
  isDue?: boolean
  /** Only runs that come after this one in that order. */
  after?: Pick<RunHead, 'startedAt' | 'runId'>
  limit: number
}

/** Holds runs' logs. An expired run counts as absent. */
export interface RunStore {
  /** Gives the entries of the commits after this version. */
  readRun(runId: string, after: number): Awaitable<StoredRun | undefined>
  /** Gives false, and changes nothing, unless the commit is the run's next. Throws `StoreFull` if there is no room. */
  writeRun(commit: Commit): Awaitable<boolean>
  listRuns(query: RunQuery): Awaitable<RunHead[]>
}

/**
 * Holds texts by key. Core decides what they say; a store only has to make `put` atomic, across all its users. Without
 * the methods of `RunStore`, each log is kept as one text, and only a session's suspended runs can be listed.
 */
export interface Store extends Partial<RunStore> {
  get(key: string): Awaitable<StoredText | undefined>
  /** Gives the new version, or nothing if `replaces` did not hold. Throws `StoreFull` if there is no room. */
  put(key: string, text: string, options: PutOptions): Awaitable<number | undefined>
  delete(key: string): Awaitable<void>
  /** The keys that start with a prefix. With it, runs that were stored in format 1 are listed before they are opened. */
  keys?(prefix: string): Awaitable<string[]>
}

export class StoreFull extends Error {
  override name = 'StoreFull'
}

/** The store did not do as it was asked, and may later. */
export class StoreFailure extends RunFailure {
  constructor(how: string, cause?: unknown) {
    super('ENGINE_ERROR', `The host's store ${how}.`, { cause })
  }
}

export async function useStore<T>(operation: () => Awaitable<T>): Promise<T> {
  try {
    return await operation()
  } catch (cause) {
    if (cause instanceof RunFailure) throw cause
    if ((cause as Error)?.name === 'StoreFull') throw new RunFailure('LIMIT_EXCEEDED', (cause as Error).message)
    throw new StoreFailure('failed', cause)
  }
}

export function checkFormat({ format }: { format: number }): void {
  if (format <= FORMAT_VERSION) return
  throw new RunFailure(
    'ENGINE_ERROR',
    `The stored record has format ${format}, and this release reads ${FORMAT_VERSION}. Upgrade Errand.`,
  )
}

export const statusOf = ({ status, dueAt = 0 }: RunHead): RunStatus =>
  status === 'running' && dueAt <= Date.now() ? 'interrupted' : status

/** Answers a query from heads that are in memory. */
export function selectRuns(
  heads: RunHead[],
  { practice, sessionId, status, isDue, after, limit }: RunQuery,
): RunHead[] {
  const now = Date.now()
  const newestFirst = (a: NonNullable<typeof after>, b: NonNullable<typeof after>): number =>
    b.startedAt - a.startedAt || Number(b.runId > a.runId) - Number(b.runId < a.runId)
  return heads
    .filter((head) => head.practice === practice && head.expiresAt > now)
    .filter(
      (head) => (sessionId === undefined || head.sessionId === sessionId) && (!status || statusOf(head) === status),
    )
    .filter((head) => (isDue ? head.dueAt !== undefined && head.dueAt <= now : !after || newestFirst(after, head) < 0))
    .sort(isDue ? (a, b) => (a.dueAt as number) - (b.dueAt as number) : newestFirst)
    .slice(0, limit)
}
