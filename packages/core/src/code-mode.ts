import { createQueues } from './base/pacing.ts'
import { share } from './base/sharing.ts'
import type { CodeModeOptions } from './config/options.ts'
import { resolvePolicy, resolveSession } from './config/policy.ts'
import { resolveSetup } from './config/setup.ts'
import type { RunResult } from './log/result.ts'
import type { Lookup } from './prompt/lookup.ts'
import { systemPromptFor } from './prompt/system-prompt.ts'
import type { Answers } from './run/answers.ts'
import { endSession } from './run/cancel.ts'
import { Streams } from './run/early/streams.ts'
import { resumeRun } from './run/resume.ts'
import type { Host, ResumeOptions } from './run/run.ts'
import { createRuns, type Runs } from './run/runs.ts'
import { type RunOptions, startRun } from './run/start.ts'
import type { Catalogue } from './tools/catalogue.ts'
import {
  createDescribeTool,
  createExecuteTool,
  type DescribeTool,
  type ExecuteTool,
  type FrameworkCallOptions,
  inputListeners,
} from './view/model-tools.ts'
import { type ModelView, viewOf } from './view/view.ts'

/** What a model is given. */
export interface Offer {
  /** `execute_typescript`. */
  tool: ExecuteTool
  /** The same tools always give the same bytes, so a provider can cache it. */
  systemPrompt: string
  /** `describe_sdk`, for a catalogue that is too large for the prompt. */
  describeTool: DescribeTool
}

export type Prepared = Offer | { tool: undefined; systemPrompt: ''; describeTool: undefined }

/** A string where the context may be left out. Elsewhere it is `never`, which rules out the signature that has it. */
type WithoutContext<Context> = Context extends NonNullable<unknown> ? never : string

/** Every member is safe to destructure. */
export interface CodeMode<Context = unknown> extends Offer {
  /** Runs a script, and gives all that it did. A script's failure is a value. */
  run(source: WithoutContext<Context>, options?: RunOptions<Context>): Promise<RunResult>
  run(source: string, options: RunOptions<Context> & { context: Context }): Promise<RunResult>
  /** Gives a run its decisions and values, and continues it if it can go on, on any host that has the same store. */
  resume(runId: WithoutContext<Context>, answers?: Answers, options?: ResumeOptions<Context>): Promise<RunResult>
  resume(runId: string, answers: Answers, options: ResumeOptions<Context> & { context: Context }): Promise<RunResult>
  runs: Runs<Context>
  /** The offer for the tools that are enabled now, bound to this context. It has no tool if code mode is not enabled. */
  prepare(options?: { context?: Context; sessionId?: string }): Promise<Prepared>
  /** What the model should see of a result, as `tool` gives it. */
  view(result: RunResult): Promise<ModelView>
  /** Forgets a session's values, approvals and shapes, and cancels its suspended and interrupted runs. */
  endSession(sessionId: string): Promise<void>
  /** For a deploy: lets the calls in flight finish, starts no more, and leaves each run interrupted in the store. */
  drain(): Promise<void>
  /** Aborts the runs under way, and stops the drivers that no other instance uses. Idle workers also end by themselves. */
  dispose(): Promise<void>
}

/** With `readAhead`, a host also follows the scripts that models are still writing. */
type Instance = Host & { streams?: Streams }

/**
 * @param bound What `prepare` was given, which stands whatever a framework passes.
 * @param conversation The session that `prepare` found.
 */
function offer(
  host: Instance,
  catalogue: () => Catalogue,
  bound: Pick<RunOptions, 'context' | 'sessionId'> = {},
  conversation?: string,
): Offer {
  const { streams } = host
  let cached: { catalogue: Catalogue; text: string } | undefined
  const bind = (options: RunOptions): RunOptions => ({
    ...options,
    context: bound.context ?? options.context,
    sessionId: bound.sessionId ?? options.sessionId,
  })
  const run = async (source: string, given: RunOptions): Promise<ModelView> => {
    const options = bind(given)
    return viewOf(await startRun(host, source, options, streams?.claim(source, options)), host.options.spill)
  }
  const listeners =
    streams &&
    inputListeners(
      (options) => streams.start(bind(options)),
      (text, options) => streams.write(text, bind(options)),
    )
  const lookupFor = async (options: FrameworkCallOptions): Promise<Lookup> => {
    // Tools can be looked up with no context, and then no session's shapes are shown.
    const sessionId = await resolveSession(host, bind(options)).catch(() => undefined)
    return { catalogue: catalogue(), observed: host.observer.now(sessionId), rankTools: host.options.rankTools }
  }
  return {
    tool: { ...createExecuteTool(host.drivers, run), ...listeners },
    describeTool: createDescribeTool(host.drivers, lookupFor),
    get systemPrompt() {
      const current = catalogue()
      if (cached?.catalogue !== current)
        cached = { catalogue: current, text: systemPromptFor(current, host, host.observer.atStart(conversation)) }
      return cached.text
    },
  }
}

/**
 * Makes the `execute_typescript` tool and its prompt from one set of tools, so that the two cannot drift apart.
 * @throws TypeError, naming the option, for a mistake in the configuration.
 */
// biome-ignore lint/suspicious/noExplicitAny: with no contextSchema, callbacks may read what they like
export function createCodeMode<Context = any, Declared = unknown, Given = unknown>(
  options: CodeModeOptions<Context, Declared, Given>,
): CodeMode<Context> {
  const host: Instance = {
    ...resolveSetup(options as CodeModeOptions),
    held: new Map(),
    arriving: new Map(),
    isDraining: false,
    inTurn: createQueues(),
  }
  if (options.readAhead) {
    host.streams = new Streams(host)
    host.onWrite = (sessionId) => host.streams?.outdate(sessionId)
  }
  let disposed: AbortController | undefined
  const disposedSignal = (): AbortSignal => {
    disposed ??= new AbortController()
    return disposed.signal
  }
  const release = share([...host.drivers, options.check ?? {}])
  const methods: Omit<CodeMode<Context>, keyof Offer> = {
    run: (source: string, runOptions?: RunOptions) => startRun(host, source, runOptions),
    resume: (runId: string, answers?: Answers, resumeOptions?: ResumeOptions) =>
      resumeRun(host, runId, answers, resumeOptions),
    runs: createRuns(host, disposedSignal) as Runs<Context>,
    async prepare(given = {}) {
      const { catalogue, sessionId } = await resolvePolicy(host, given)
      return catalogue
        ? offer(host, () => catalogue, given, sessionId)
        : { tool: undefined, systemPrompt: '', describeTool: undefined }
    },
    view: (result) => viewOf(result, options.spill),
    endSession: (sessionId) => endSession(host, sessionId),
    async drain() {
      host.isDraining = true
      host.streams?.abandon()
      for (const run of host.held.values()) run.drain()
      await Promise.all(host.arriving.values())
      for (const run of host.held.values()) await run.done
    },
    async dispose() {
      disposed?.abort()
      disposed = undefined
      host.streams?.abandon()
      for (const run of host.held.values()) run.abort()
      await release()
    },
  }
  return Object.assign(
    offer(host, () => host.catalogue().withoutContext()),
    methods,
  )
}

/** The tool alone. */
export const createCodeModeTool = <Context, Declared>(options: CodeModeOptions<Context, Declared>): ExecuteTool =>
  createCodeMode(options).tool

/** The prompt alone. */
export const createCodeModeSystemPrompt = <Context, Declared>(options: CodeModeOptions<Context, Declared>): string =>
  createCodeMode(options).systemPrompt
