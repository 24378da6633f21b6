/** Resolves once the event loop has turned. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => void (typeof setImmediate === 'function' ? setImmediate(resolve) : setTimeout(resolve)))

const SLICE_MS = 8
const SLICE_CHARS = 256 * 1024

/**
 * Keeps a long batch of work from holding the host's thread. Tell the function that it returns how much text each step
 * took on, and await what that gives, if anything. Text counts as well as time, since some of its cost comes later.
 */
export function createPacer(): (chars: number) => Promise<void> | undefined {
  let startedAt = performance.now()
  let taken = 0
  return (chars) => {
    taken += chars
    if (taken < SLICE_CHARS && performance.now() - startedAt < SLICE_MS) return undefined
    return nextTask().then(() => {
      startedAt = performance.now()
      taken = 0
    })
  }
}

/**
 * Takes each item in turn, pausing as a pacer does. It gives a promise only if it has had to pause.
 * @param step Gives how much text it took on.
 * @param check Is called after each pause, and stops the work by throwing.
 */
export function eachPaced<T>(
  items: Iterator<T>,
  step: (item: T) => number,
  check: () => void,
): Promise<void> | undefined {
  const pace = createPacer()
  for (let next = items.next(); !next.done; next = items.next()) {
    const pause = pace(step(next.value))
    if (pause) return pause.then(check).then(() => eachPaced(items, step, check))
  }
  return undefined
}

/** Keeps a timer from holding the process open, in a runtime where one would. */
export const unref = (timer: ReturnType<typeof setTimeout>): void => void timer.unref?.()

/** Resolves after a time, or as soon as the signal aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', wake)
      resolve()
    }
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms)
    signal?.addEventListener('abort', wake)
  })
}

/** Gives a function that runs the tasks of one key one after another. */
export function createQueues(): <T>(key: string, task: () => Promise<T>) => Promise<T> {
  const latest = new Map<string, Promise<unknown>>()
  return (key, task) => {
    const mine = latest.get(key)?.then(task) ?? task()
    const done: Promise<unknown> = mine.catch(() => {}).then(() => latest.get(key) === done && latest.delete(key))
    latest.set(key, done)
    return mine
  }
}
