const SLICE_MS = 10

/** For long work on the host's thread: awaiting the function lets the event loop turn, once a slice has been used. */
export function createBreather(): () => Promise<void> {
  let since = performance.now()
  return async () => {
    if (performance.now() - since < SLICE_MS) return
    await new Promise((resolve) => setTimeout(resolve))
    since = performance.now()
  }
}
