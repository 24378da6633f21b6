import type { Call } from './call.ts'
import type { Entry, EntryBody } from './entries.ts'
import { fold } from './fold.ts'
import { emptyState, type RunState } from './state.ts'

/** @param thrown The exception behind a failed call. It may hold secrets, so the entry does not. */
type Listener = (entry: Entry, thrown?: unknown) => void

/** What an entry costs beyond its texts. */
const OVERHEAD_CHARS = 32

/** About what a part of an entry takes in memory. */
export function sizeOf(value: unknown): number {
  if (typeof value === 'string') return value.length
  if (typeof value !== 'object' || !value) return 0
  let size = OVERHEAD_CHARS
  if (Array.isArray(value)) for (let index = 0; index < value.length; index++) size += sizeOf(value[index])
  else for (const key in value) size += sizeOf((value as Record<string, unknown>)[key])
  return size
}

/** One run's entries in memory, and the state that they add up to. */
export class Log {
  readonly state: RunState
  readonly entries: Entry[] = []
  /** The entries that this host has added, and the store does not have yet. */
  readonly unsaved: Entry[] = []
  chars = 0
  /** The size of its entries as they came. Shedding does not lighten what a store has. */
  grossChars = 0
  /** The size of what is on its way to the script, or from it. Shedding the log does not free that. */
  inTransit = 0
  /** A host that has taken the run up is bringing its script back, and needs all of it. */
  isBeingReplayed = false
  /** What the run keeps beside its log, and can fetch again. It is the first to go when memory is short. */
  spare?: { chars: number; drop(): void }
  /** Is told after each entry, when `chars` is up to date, and when `inTransit` or `spare` changes. */
  onGrowth?: () => void
  readonly #listeners: Listener[] = []

  constructor(runId: string, stored: Entry[] = []) {
    this.state = emptyState(runId)
    for (const entry of stored) this.merge(entry)
  }

  listen(listener: Listener): void {
    this.#listeners.push(listener)
  }

  append(body: EntryBody, thrown?: unknown): void {
    const entry = body as Entry
    entry.at = Date.now()
    this.unsaved.push(entry)
    this.merge(entry, thrown)
  }

  /** Takes in an entry that is in the store already. */
  merge(entry: Entry, thrown?: unknown): void {
    this.entries.push(entry)
    fold(this.state, entry)
    const size = sizeOf(entry)
    this.chars += size
    this.grossChars += size
    for (const listener of this.#listeners) listener(entry, thrown)
    if (!this.state.turns) this.#lighten(entry)
    this.onGrowth?.()
  }

  /** Counts a text that sets out or, with a negative size, that has arrived. */
  carry(chars: number): void {
    this.inTransit = Math.max(this.inTransit + chars, 0)
    this.onGrowth?.()
  }

  /** Drops what only a replay needs. The record of calls stays whole, and so do the answers of writes. */
  shed(): void {
    if (!this.state.turns) return
    this.append({ type: 'shed' })
    for (const entry of this.entries) this.#lighten(entry)
  }

  #lighten(entry: Entry): void {
    const before = sizeOf(entry)
    if (entry.type === 'turn') entry.delivered = entry.delivered.map(([id]) => [id])
    if (entry.type === 'callSettled' && !entry.answer?.error) {
      const call = this.state.byId.get(entry.id) as Call
      if (call.readOnly) call.answer = entry.answer = undefined
    }
    this.chars += sizeOf(entry) - before
  }
}
