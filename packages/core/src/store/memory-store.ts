import { type PutOptions, type Store, type StoredText, StoreFull } from './store.ts'

type Entry = StoredText & Omit<PutOptions, 'replaces'>

/** What an entry costs beyond its text. */
const ENTRY_OVERHEAD = 256

/** The default store. When it is full it drops the oldest failed runs, and then refuses: it never drops a paused run. */
export function createMemoryStore({ maxChars = 128 * 2 ** 20, maxEvictable = 2000 } = {}): Store {
  const entries = new Map<string, Entry>()
  const evictable = new Set<string>()
  let used = 0
  let version = 0

  const sizeOf = (text: string | undefined): number => (text === undefined ? 0 : text.length + ENTRY_OVERHEAD)

  function remove(key: string): void {
    used -= sizeOf(entries.get(key)?.text)
    entries.delete(key)
    evictable.delete(key)
  }

  function get(key: string): Entry | undefined {
    if ((entries.get(key)?.expiresAt ?? 0) <= Date.now()) remove(key)
    return entries.get(key)
  }

  function makeRoom(key: string, text: string): void {
    const fits = (): boolean => used - sizeOf(entries.get(key)?.text) + sizeOf(text) <= maxChars
    if (!fits()) for (const other of entries.keys()) get(other)
    for (const other of sizeOf(text) <= maxChars ? evictable : []) {
      if (fits() && evictable.size < maxEvictable) break
      if (other !== key) remove(other)
    }
    if (!fits()) throw new StoreFull(`The memory store is full (maxChars is ${maxChars}).`)
  }

  return {
    get,
    delete: remove,
    put(key, text, { replaces, ...options }) {
      if ((get(key)?.version ?? 0) !== replaces) return undefined
      makeRoom(key, text)
      remove(key)
      entries.set(key, { text, version: ++version, ...options })
      if (options.evictable) evictable.add(key)
      used += sizeOf(text)
      return version
    },
  }
}
