import type { Awaitable } from '../base/awaitable.ts'
import { CallError, forScript } from '../base/errors.ts'
import { RunFailure } from '../base/failure.ts'
import type { GuestError } from '../protocol/messages.ts'
import type { ToolBinding } from '../tools/binding.ts'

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
  /** Whether a person's standing approval covers every call to this tool. Then nobody is asked, and no plan lists it. */
  isApproved?(about: Pick<CallInfo<Context>, 'tool' | 'sessionId' | 'context'>): Awaitable<boolean>
  /** Surrounds the tool's own function, to run it within a span or a transaction. It must call `execute`, once. */
  aroundCall?(call: CallInfo<Context>, execute: () => Promise<unknown>): Awaitable<unknown>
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

/** What the script is told of an exception. */
export async function errorForScript(error: unknown, info: CallInfo, hooks?: Hooks): Promise<GuestError> {
  const isOurs = error instanceof CallError
  const mapped = isOurs ? undefined : await consult('hooks.mapError', () => hooks?.mapError?.({ ...info, error }))
  if (mapped)
    return (
      forScript(mapped) ?? { name: 'ToolError', message: typeof mapped === 'string' ? mapped : `${mapped.message}` }
    )
  return (
    forScript(error) ?? {
      name: 'ToolError',
      message: `${info.tool} failed. The host has the details, under call ${info.callId}.`,
    }
  )
}

/** The context that a tool gets. */
export const contextOf = ({ name, mapContext }: ToolBinding, context: unknown): Promise<unknown> =>
  consult(`mapContext of ${name}`, () => (mapContext ? mapContext(context) : context))
