import { RunFailure } from '../base/failure.ts'
import type { Limits } from '../base/limits.ts'
import type { RunState } from '../log/state.ts'
import { Records } from './records.ts'
import type { Store } from './store.ts'

/** Format 1 has only a value's key and payload, and none of the other fields. */
type Value = [key: string, payload: string, storedBy?: string, at?: number]

interface SessionRecord {
  values: Value[]
  /** The tools that were approved for the session. */
  granted?: string[]
  /** The latest runs to commit. One that is recovered after its commit must not commit again. */
  committed?: string[]
  /** The start of each of the latest keys to be freed, and when that was. */
  freed?: [key: string, at: number][]
  /** When the session was last ended. The runs that had begun by then can add nothing to it. */
  endedAt?: number
}

export type SessionValues = Map<string, Value>

const REMEMBERED_COMMITS = 100
const REMEMBERED_KEYS = 1000

const startOf = (key: string): string => key.slice(0, 100)

/** Tells one value of a key from another. It is empty if there is none. */
export const storedBy = (value: Value | undefined): string => (value ? (value[2] ?? 'unknown') : '')

const hasOutlived = ({ startedAt }: RunState, record?: SessionRecord): boolean => startedAt <= (record?.endedAt ?? -1)

/** A run that loaded a key must find it as it was. One that did not may overwrite it, unless it has been away meanwhile. */
function findConflict(state: RunState, values: SessionValues, freed: Map<string, number>): string | undefined {
  const { stored, loaded, wasResumed, pausedAt } = state
  return [...stored].find(([key, { at }]) => {
    const value = values.get(key)
    if (loaded.has(key)) return loaded.get(key) !== storedBy(value)
    const changedAt = value ? value[3] : freed.get(startOf(key))
    return wasResumed && (changedAt ?? 0) >= Math.min(at, pausedAt ?? at)
  })?.[0]
}

function withChanges(record: SessionRecord, state: RunState, { maxSessionChars }: Limits): SessionRecord {
  if (hasOutlived(state, record))
    throw new RunFailure('SESSION_CONFLICT', 'The session was ended while this script ran, so it stored nothing.')
  const values: SessionValues = new Map(record.values.map((value) => [value[0], value]))
  const freed = new Map(record.freed)
  const conflict = findConflict(state, values, freed)
  if (conflict !== undefined) {
    throw new RunFailure(
      'SESSION_CONFLICT',
      `Another script changed the value ${JSON.stringify(startOf(conflict))} meanwhile, so this one stored nothing. Send it again, with retry_of if it made writes.`,
    )
  }
  for (const [key, { payload }] of state.stored) {
    if (payload !== '') values.set(key, [key, payload, state.runId, Date.now()])
    else if (values.delete(key)) freed.set(startOf(key), Date.now())
  }
  if ([...values.values()].reduce((sum, [key, payload]) => sum + key.length + payload.length, 0) > maxSessionChars) {
    throw new RunFailure(
      'LIMIT_EXCEEDED',
      `The session's values are over the limit (limits.maxSessionChars is ${maxSessionChars}), so this script stored nothing. Free a key with store(key, undefined).`,
    )
  }
  const committed = [...(record.committed ?? []), state.runId].slice(-REMEMBERED_COMMITS)
  return { ...record, values: [...values.values()], committed, freed: [...freed].slice(-REMEMBERED_KEYS) }
}

/** What outlives a run within its session: the values of `store`, and approvals for the whole session. */
export class Sessions {
  readonly #records: Records<SessionRecord>

  constructor(store: Store, practice: boolean) {
    this.#records = new Records(store, 'session', practice)
  }

  async values(sessionId: string): Promise<SessionValues> {
    return new Map((await this.#records.read(sessionId))?.record.values.map((value) => [value[0], value]))
  }

  /** Keeps what a script that has succeeded stored: all of it or, if it rejects, none. */
  commit(sessionId: string, state: RunState, limits: Limits): Promise<void> {
    return this.#update(sessionId, limits, (record) =>
      record.committed?.includes(state.runId) ? undefined : withChanges(record, state, limits),
    )
  }

  async isGranted(sessionId: string, tool: string): Promise<boolean> {
    return !!(await this.#records.read(sessionId))?.record.granted?.includes(tool)
  }

  grant(sessionId: string, tool: string, state: RunState, limits: Limits): Promise<void> {
    return this.#update(sessionId, limits, ({ granted = [], ...record }) =>
      granted.includes(tool) || hasOutlived(state, record) ? undefined : { ...record, granted: [...granted, tool] },
    )
  }

  async hasEndedUnder(state: RunState): Promise<boolean> {
    return !!state.sessionId && hasOutlived(state, (await this.#records.read(state.sessionId))?.record)
  }

  /** Leaves only the time, for the scripts that are still running. A host cannot know of those on the others. */
  end(sessionId: string, { sessionTimeout, pausedTimeout }: Limits): Promise<void> {
    const options = { expiresAt: Date.now() + Math.max(sessionTimeout, pausedTimeout), evictable: true, sessionId }
    return this.#records.update(sessionId, () => ({ values: [], endedAt: Date.now() }), options)
  }

  delete(sessionId: string): Promise<void> {
    return this.#records.delete(sessionId)
  }

  #update(
    sessionId: string,
    limits: Limits,
    change: (record: SessionRecord) => SessionRecord | undefined,
  ): Promise<void> {
    const options = { expiresAt: Date.now() + limits.sessionTimeout, evictable: false, sessionId }
    return this.#records.update(sessionId, (record = { values: [] }) => change(record), options)
  }
}
