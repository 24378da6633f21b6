import type { Environment } from './models/providers.ts'
import type { Redact } from './models/redact.ts'

/** What every command works with. */
export interface Session {
  env: Environment
  /** Aborts when the user interrupts. */
  signal: AbortSignal
  redact: Redact
  /** Shows one line of progress. */
  say(line: string): void
}
