import type { Awaitable } from '../base/awaitable.ts'
import type { InputOf, OutputOf, Schema } from '../schema/types.ts'
import { isGeneratorFunction } from '../tools/returned.ts'
import type { AnyTool, Conduct, Governance, InputOfTool, Needs, OutputOfTool, ToolCallOptions } from '../tools/tool.ts'
import { childrenOutsideRun } from './outside-run.ts'

type ToolOf<Entry> = Entry extends { tool: infer T } ? T : Entry

/** A tool's children, as its `execute` gets them. */
export type ChildTools<Children> = {
  [Name in keyof Children]: {
    enabled: boolean
    execute(input: InputOfTool<ToolOf<Children[Name]>>): Promise<OutputOfTool<ToolOf<Children[Name]>>>
  }
}

type Described<Input, Context> = Omit<
  AnyTool,
  'description' | 'inputSchema' | 'outputSchema' | 'execute' | 'needsApproval' | 'tools' | 'undo'
> & {
  description: string | ((options: { context: Context }) => string)
  needsApproval?: boolean | ((input: Input, options: { context: Context }) => Awaitable<boolean>)
}

export type ToolDefinition<In extends Schema, Out extends Schema | undefined, Result, Context, Children> = Described<
  OutputOf<In>,
  Context
> & {
  inputSchema: In
  outputSchema?: Out
  tools?: Children & Record<string, AnyTool | ({ tool: AnyTool } & Governance<NoInfer<Context>, unknown>)>
  execute(input: OutputOf<In>, options: ToolCallOptions<Context> & { tools: ChildTools<Children> }): Awaitable<Result>
  undo?: Conduct<OutputOf<In>, NoInfer<Result>, Context>['undo']
}

/** What `defineTool` gives. Its `execute` can also be called by a framework, or by you. */
export type Tool<In extends Schema, Output, Context> = Omit<Described<OutputOf<In>, Context>, 'description'> &
  Needs<Context> & {
    // biome-ignore lint/suspicious/noExplicitAny: frameworks take a string, and Errand a function too
    description: any
    inputSchema: In
    execute(input: OutputOf<In>, options?: Partial<ToolCallOptions<Context>>): Awaitable<Output>
    undo?: Conduct<OutputOf<In>, Output, Context>['undo']
  }

/**
 * Never chosen. A function that may return a function is resolved after the rest of the call that it is written in, so a
 * tool that is defined within `createCodeMode` gets its context from `contextSchema`.
 */
export function defineTool<Never extends never>(...never: [Never, Never]): () => Never
/** Never chosen either. Trying a signature that is not generic resolves the children that are defined in place, for `execute`. */
export function defineTool(never: { '~never': never }): never
/** Declares a tool, with its input, output and children typed from their schemas. */
export function defineTool<
  In extends Schema,
  Out extends Schema | undefined = undefined,
  Result extends Out extends Schema ? InputOf<Out> : unknown = Out extends Schema ? InputOf<Out> : unknown,
  // biome-ignore lint/suspicious/noExplicitAny: a tool that does not say what context it needs fits any
  Context = any,
  Children = unknown,
  Name extends string | undefined = undefined,
>(
  definition: ToolDefinition<In, Out, Result, Context, Children> & { name?: Name },
): Tool<In, Out extends Schema ? OutputOf<Out> : Result, Context> & (Name extends string ? { name: Name } : unknown)
export function defineTool(definition: unknown): unknown {
  const { tools, execute } = definition as AnyTool
  if (!tools || !execute) return definition
  // Within a run the pipeline brings the children. Called directly, the tool needs a pipeline of its own.
  const withChildren = (input: unknown, options = {}): unknown =>
    'tools' in options
      ? execute(input, options)
      : childrenOutsideRun(tools, options).then((children) => execute(input, { ...options, tools: children }))
  async function* withProgress(input: unknown, options?: object): AsyncGenerator<unknown> {
    yield* (await withChildren(input, options)) as AsyncIterable<unknown>
  }
  return { ...(definition as AnyTool), execute: isGeneratorFunction(execute) ? withProgress : withChildren }
}
