import { checkTypes } from '../config/setup.ts'
import type { RunStatus } from '../log/state.ts'
import { type RunHead, selectRuns, statusOf } from '../store/store.ts'
import type { Host } from './run.ts'

/** A run in a list. Times are in milliseconds since the epoch. */
export interface RunSummary {
  runId: string
  sessionId?: string
  status: RunStatus
  intent?: string
  startedAt: number
  /** For a suspended run: when it can go on with no answer. */
  wakeAt?: number
  /** For an interrupted run: it cannot go on until `runs.settle` says what became of a write. */
  blocked?: true
  /** When the store forgets it, unless it changes before then. */
  expiresAt: number
}

export interface ListOptions {
  /** Without it, the runs of every session. */
  sessionId?: string
  status?: RunStatus
  /** 100 by default, and at most 1,000. */
  limit?: number
  /** From the page before. */
  cursor?: string
}

export interface RunPage {
  runs: RunSummary[]
  /** It is there if there are more. */
  cursor?: string
}

const STATUSES: RunStatus[] = ['running', 'interrupted', 'suspended', 'completed', 'failed']
const MAX_PAGE = 1000

export function summaryOf(head: RunHead): RunSummary {
  const { runId, sessionId, intent, startedAt, expiresAt, dueAt } = head
  const status = statusOf(head)
  return {
    runId,
    sessionId,
    status,
    intent,
    startedAt,
    expiresAt,
    ...(status === 'suspended' && dueAt && { wakeAt: dueAt }),
    ...(status === 'interrupted' && !dueAt && { blocked: true }),
  }
}

function readCursor(cursor: string): Pick<RunHead, 'startedAt' | 'runId'> {
  const [, startedAt, runId] = /^(\d{1,16}):([\w-]{1,100})$/.exec(cursor) ?? []
  if (!runId) throw new TypeError('cursor must be one that runs.list gave.')
  return { startedAt: Number(startedAt), runId }
}

/** The newest first. Runs that only read are not stored, so only the host that holds one lists it. */
export async function listRuns({ logs, held, options }: Host, given: ListOptions = {}): Promise<RunPage> {
  checkTypes(given, { sessionId: ['string'], status: ['string'], limit: ['number'], cursor: ['string'] })
  const { sessionId, status, cursor } = given
  const limit = Math.min(given.limit ?? 100, MAX_PAGE)
  if (status !== undefined && !STATUSES.includes(status))
    throw new TypeError(`status must be one of ${STATUSES.join(', ')}.`)
  if (!Number.isInteger(limit) || limit < 1) throw new TypeError('limit must be a whole number of at least 1.')

  const query = { sessionId, status, after: cursor ? readCursor(cursor) : undefined, limit: limit + 1 }
  const unstored = [...held.values()].filter(({ isAdmitted, writer }) => isAdmitted && !writer.isStored)
  const local = unstored.map(({ log }) => logs.headOf(log, 'running'))
  const heads = new Map([...local, ...(await logs.list(query))].map((head) => [head.runId, head]))
  const found = selectRuns([...heads.values()], { ...query, practice: !!options.practice })
  const runs = found.slice(0, limit).map(summaryOf)
  const last = runs.at(-1)
  return found.length > limit && last ? { runs, cursor: `${last.startedAt}:${last.runId}` } : { runs }
}
