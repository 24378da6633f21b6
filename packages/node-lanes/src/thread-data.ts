/** The words that a thread shares with the host. */
export const Word = {
  /** The system's id for the thread, where it has one. */
  threadId: 0,
  /** Counts the frames that the host has posted. */
  posted: 1,
} as const

export interface ThreadData {
  words: Int32Array
  /** The memory of a `Mailbox` for each direction. */
  toThread: SharedArrayBuffer
  toHost: SharedArrayBuffer
  /** Whatever the driver gave `spawnThread`. */
  given: unknown
}
