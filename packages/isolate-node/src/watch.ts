/** The words that a child's main thread shares with its watchdog. */
export const Word = {
  /** Counts up as a turn starts and as it ends, so it is odd while a script runs. */
  turn: 0,
  /** The memory limit of the running script, in megabytes. */
  limit: 1,
  /** The memory limits of all the open sandboxes together. */
  allLimits: 2,
  /** Whether the watchdog needs waking. */
  asleep: 3,
} as const

/** What the watchdog says as it ends the process. V8 says the same when it does. */
export const OUT_OF_MEMORY = 'out of memory'
