import type { Awaitable } from '../tools/tool.ts'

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
}

/** Holds texts by key. Core decides what they say; a store only has to make `put` atomic, across all its users. */
export interface Store {
  get(key: string): Awaitable<StoredText | undefined>
  /** Gives the new version, or nothing if `replaces` did not hold. Throws `StoreFull` if there is no room. */
  put(key: string, text: string, options: PutOptions): Awaitable<number | undefined>
  delete(key: string): Awaitable<void>
}

export class StoreFull extends Error {
  override name = 'StoreFull'
}

/** The same store under keys of its own, so that made-up data never meets a real run, retry or session. */
export const forPractice = (store: Store): Store => ({
  get: (key) => store.get(`practice:${key}`),
  put: (key, text, options) => store.put(`practice:${key}`, text, options),
  delete: (key) => store.delete(`practice:${key}`),
})
