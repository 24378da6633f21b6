import { RunFailure } from '../run/failure.ts'
import type { Awaitable } from '../tools/tool.ts'

/** One nested call, as policy sees it. */
export interface CallInfo<Context = unknown> {
  tool: string
  /** Validated. */
  input: unknown
  callId: string
  runId: string
  /** The id of the framework's call to `execute_typescript`, if there was one. */
  toolCallId?: string
  /** The call that made this one, if a tool did and not the script. */
  parentId?: string
  sessionId?: string
  context: Context
  signal: AbortSignal
}

/** A hook that throws ends the run with `POLICY_ERROR`, which a script cannot catch. */
export interface Hooks<Context = unknown> {
  /** Return `false` or `{ deny: reason }` to deny the call, which the script can catch. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most hooks return nothing
  beforeCall?(call: CallInfo<Context>): Awaitable<void | boolean | { deny?: string | boolean }>
  /** Follows each call that ran. */
  afterCall?(
    call: CallInfo<Context> & { status: 'ok' | 'error'; output?: unknown; error?: unknown; durationMs: number },
  ): unknown
  /** Gives the message or error that the script sees for what a tool threw. `undefined` keeps the default. */
  mapError?(call: CallInfo<Context> & { error: unknown }): Awaitable<string | Error | undefined>
}

/** Calls one of the host's policy callbacks. What it throws may hold secrets, so only the host gets that. */
export async function consult<T>(name: string, callback: () => Awaitable<T>): Promise<T> {
  try {
    return await callback()
  } catch (cause) {
    if (cause instanceof RunFailure) throw cause
    throw new RunFailure('POLICY_ERROR', `The run was stopped, because the host's ${name} threw an exception.`, {
      cause,
    })
  }
}
