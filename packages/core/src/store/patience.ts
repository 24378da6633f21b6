import { MAX_TIMER_MS } from '../base/limits.ts'
import { StoreFailure } from './store.ts'

/** What the store is given beyond a deadline or a signal. */
const GRACE_MS = 500

/** Waits for the store, but not much longer than `ms`, and not much past the signal. The work itself is not stopped. */
export async function patiently<T>(work: Promise<T>, ms: number, signal?: AbortSignal): Promise<T> {
  const timers: ReturnType<typeof setTimeout>[] = []
  let hurry = (): void => {}
  try {
    return await new Promise<T>((resolve, reject) => {
      const giveUp = (): void => reject(new StoreFailure('did not answer in time'))
      const giveUpIn = (ms: number): number => timers.push(setTimeout(giveUp, Math.min(ms + GRACE_MS, MAX_TIMER_MS)))
      work.then(resolve, reject)
      giveUpIn(signal?.aborted ? 0 : Math.max(0, ms))
      hurry = () => giveUpIn(0)
      signal?.addEventListener('abort', hurry)
    })
  } finally {
    signal?.removeEventListener('abort', hurry)
    for (const timer of timers) clearTimeout(timer)
  }
}
