// biome-ignore-all lint/suspicious/noExplicitAny: a tool of any framework, with any input and context, must fit
import type { Awaitable } from '../base/awaitable.ts'
import type { Paging } from '../protocol/paging.ts'
import type { Schema } from '../schema/types.ts'

/** What `execute` gets beside its input. */
export interface ToolCallOptions<Context = unknown> {
  context: Context
  /** Aborts when the run ends while the call is still under way. */
  signal: AbortSignal
  callId: string
  runId: string
  /** Differs for each call, and is the same when that call is recovered or retried. Pass it on to the API. */
  idempotencyKey: string
  /**
   * Return this to suspend the run until `resume` brings the call's value. `detail` says what is awaited, such as a
   * job's id. The call fails after `timeoutMs`, which is `limits.pausedTimeout` by default.
   */
  wait(detail?: unknown, options?: { timeoutMs?: number }): never
  /** `signal`, as agent frameworks name it. */
  abortSignal: AbortSignal
  /** `callId`, as agent frameworks name it. */
  toolCallId: string
  /** Sends an event through the agent framework that called the script, if it takes any. */
  emitCustomEvent(name: string, value: Record<string, unknown>): void
}

/** How a tool may be called. Each field may be on the tool, or beside it in a policy, which then wins. */
export interface Conduct<Input = any, Output = any, Context = any> {
  /** A second call with the same `idempotencyKey` is harmless, so one whose effect is unknown runs again. */
  idempotent?: boolean
  /** Takes a completed call back. */
  undo?(call: { input: Input; output: Output }, options: ToolCallOptions<Context>): unknown
  /** How many of its calls may run at once, across all runs. */
  concurrency?: number
  /** How many of its calls may start in any span of `perMs`, across all runs. */
  rate?: { calls: number; perMs: number }
  /** How often a read, or an idempotent call, is tried again after a failure that may pass. */
  retries?: number
  /** The longest pause before that. A call whose `Retry-After` asks for more fails at once. */
  maxRetryDelayMs?: number
  /** How long one attempt may take. */
  timeoutMs?: number
  /** With `false` it is never called before the script asks, and nothing is read ahead across a call to it. */
  readAhead?: boolean
}

/** The shape of a tool. Those of TanStack AI and of the AI SDK have it. */
export interface AnyTool extends Conduct {
  /** Needed only in an array. */
  name?: string
  description?: string | ((options: any) => string)
  inputSchema?: Schema
  outputSchema?: Schema
  execute?: (input: any, options: any) => unknown
  needsApproval?: boolean | ((input: any, options: any) => Awaitable<boolean>)
  /** It changes nothing, so calling it again does no harm. */
  readOnly?: boolean
  /** How `sdk.all` pages it, where the names of its fields do not say. */
  paging?: Paging
  /** Further names by which a script can call it, within the same namespace. */
  aliases?: readonly string[]
  /** The output schema describes the output, but is not enforced. */
  outputIsAdvisory?: boolean
  /** What it gives in practice mode, in place of a sample of its output schema. */
  sample?: (input: any) => unknown
  /** It is always in practice mode. */
  practice?: boolean
  /** Tools that its own `execute` may call. */
  tools?: object
}

/** A function tool of OpenAI Agents, or a tool of LangChain. Those of Mastra have the shape of `AnyTool`. */
export interface ForeignTool {
  name: string
  invoke(...args: any[]): Promise<unknown>
}

/** The names that frameworks, and people, give to `needsApproval`. */
export const APPROVAL_KEY: RegExp = /^(?:need|require)s?_?approval$/i

/** A saved script that other scripts call as a function. It runs in their sandbox, with its argument as `input`. */
export interface Skill {
  description?: string
  inputSchema?: Schema
  outputSchema?: Schema
  source: string
  /** `typescript` by default. */
  language?: string
}

export type Enabled<Context> = boolean | ((options: { context: Context }) => Awaitable<boolean>)

type Call<T> = T extends { execute?: infer Execute } ? Extract<Execute, (...args: any) => unknown> : never
export type InputOfTool<T> = [Call<T>] extends [never] ? any : Parameters<Call<T>>[0]
export type OutputOfTool<T> = [Call<T>] extends [never] ? any : Awaited<ReturnType<Call<T>>>
type ContextOfTool<T> = [Call<T>] extends [never]
  ? unknown
  : NonNullable<Parameters<Call<T>>[1]> extends { context?: infer C }
    ? C
    : unknown

/** How one tool is governed. */
export interface Governance<Context, T> extends Conduct<InputOfTool<T>, OutputOfTool<T>, ContextOfTool<T>> {
  /** Resolved once for each run. A disabled tool cannot be called, and is mentioned nowhere. */
  enabled?: Enabled<Context>
  /** Gives the tool a context of its own. */
  mapContext?: (context: Context) => Awaitable<ContextOfTool<T>>
  /** Sees each output. What it returns, unless that is `undefined`, goes to the script in its place. */
  onOutput?: (call: { output: OutputOfTool<T>; input: InputOfTool<T>; context: Context; callId: string }) => unknown
  /** Its declaration stays in the prompt however large the catalogue is. */
  pinned?: boolean
}

export interface ToolPolicy<Context = any, T = any> extends Governance<Context, T> {
  tool: T & AnyTool
}

/** No tool has this field. It lets the compiler check the context that a tool needs against the one that it will get. */
export interface Needs<Context> {
  '~context'?: (context: Context) => void
}

/** What an entry must have beside a tool that needs another context. */
type Bridge<Context, T> = '~context' extends keyof T
  ? T extends Needs<Context>
    ? unknown
    : { mapContext: object }
  : unknown

export type ToolEntry<Context = any> =
  | (AnyTool & Needs<Context>)
  | ToolPolicy<Context>
  | ForeignTool
  | ({ tool: ForeignTool } & Governance<Context, unknown>)

export interface ToolMap<Context = any> {
  [name: string]: ToolEntry<Context> | ToolMap<Context>
  [ABOUT]?: string
  [OUTAGE]?: () => Error
}

/** `Declared` is inferred as each entry's own tool, which types the callbacks beside it. */
type TypedEntries<Context, Declared> = {
  [Name in keyof Declared]:
    | ({ tool: Declared[Name] } & Governance<Context, NoInfer<Declared[Name]>> & Bridge<Context, Declared[Name]>)
    | ((AnyTool | ForeignTool) & Needs<Context> & { tool?: never })
    | (ToolMap<Context> & { tool?: never })
}

export type Tools<Context = any, Declared = unknown> = unknown extends Declared
  ? readonly ToolEntry<Context>[] | ToolMap<Context>
  : readonly ToolEntry<Context>[] | (TypedEntries<Context, Declared> & Pick<ToolMap, typeof ABOUT | typeof OUTAGE>)

/**
 * A tool map that changes, as an MCP server's does, counts its changes in a property with this key. Each run and each
 * `prepare` then sees the map as it is.
 */
export const REVISION: unique symbol = Symbol.for('errand.revision')

/**
 * A tool map, at any depth, may have a text of its own under this key, such as a server's instructions or a user's note.
 * The prompt shows its beginning, and `describe_sdk` all of it.
 */
export const ABOUT: unique symbol = Symbol.for('errand.about')

/**
 * A map that is empty because its source is down has a function under this key. A call to any name in the map rejects with
 * the error that it gives.
 */
export const OUTAGE: unique symbol = Symbol.for('errand.outage')

/** Marks the `execute` of a code-mode tool. */
export const CODE_MODE: unique symbol = Symbol.for('errand.codeMode')
