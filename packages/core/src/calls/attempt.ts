/** One attempt at a call: the only place where a tool's `execute` is run. */
import { CallError, mayHaveTakenEffect } from '../base/errors.ts'
import { RunFailure } from '../base/failure.ts'
import { OutputTooLarge, wholeOutput } from '../tools/returned.ts'
import type { ToolCallOptions } from '../tools/tool.ts'
import { wait } from '../tools/wait.ts'
import { childrenOf } from './children.ts'
import { consult, contextOf } from './hooks.ts'
import type { Passage } from './passage.ts'
import { sampleOutput } from './schemas.ts'

export function callOptions(
  {
    context,
    signal,
    callId,
    runId,
    idempotencyKey,
  }: Pick<ToolCallOptions, 'context' | 'signal' | 'callId' | 'runId' | 'idempotencyKey'>,
  emitCustomEvent: ToolCallOptions['emitCustomEvent'] = () => {},
  tools?: object,
): ToolCallOptions & { messages: []; tools?: object } {
  return {
    context,
    signal,
    callId,
    runId,
    idempotencyKey,
    abortSignal: signal,
    toolCallId: callId,
    emitCustomEvent,
    wait,
    messages: [],
    tools,
  }
}

/** Ends with an outage if the work takes too long, whether or not it heeds its signal. */
export async function withTimeout<T>(
  tool: string,
  timeoutMs: number,
  ended: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const abort = new AbortController()
  const giveUp = (): void => abort.abort(ended?.reason)
  const late = new CallError('ApiOutage', `${tool} did not answer in time (its timeoutMs is ${timeoutMs}).`)
  const timer = setTimeout(() => abort.abort(late), timeoutMs)
  ended?.addEventListener('abort', giveUp)
  try {
    const aborted = new Promise<never>((_, reject) =>
      abort.signal.addEventListener('abort', () => reject(abort.signal.reason)),
    )
    return await Promise.race([aborted, work(abort.signal)])
  } finally {
    clearTimeout(timer)
    ended?.removeEventListener('abort', giveUp)
  }
}

async function runTool(passage: Passage, context: unknown, tools?: object): Promise<unknown> {
  const { call, binding, info, scope } = passage
  const { input, callId, runId } = info
  const { tool, timeoutMs } = binding
  const { idempotencyKey } = call
  const work = (signal: AbortSignal): Promise<unknown> => {
    const options = callOptions({ context, signal, callId, runId, idempotencyKey }, scope.emitCustomEvent, tools)
    const returned = scope.practice || tool.practice ? sampleOutput(binding, input) : tool.execute?.(input, options)
    return wholeOutput(returned, {
      binding,
      signal,
      maxChars: scope.limits.maxOutputChars,
      onProgress: (value) => scope.emit?.({ type: 'code_mode:external_progress', callId, tool: call.tool, value }),
    })
  }

  info.signal.throwIfAborted()
  passage.attempt = 'running'
  passage.onStart?.()
  const startedAt = performance.now()
  try {
    const output = await (timeoutMs ? withTimeout(call.tool, timeoutMs, info.signal, work) : work(info.signal))
    passage.endsAs = 'ok'
    return output
  } catch (thrown) {
    const isInDoubt = !call.readOnly && mayHaveTakenEffect(thrown)
    passage.endsAs = thrown instanceof OutputTooLarge ? 'ok' : isInDoubt ? 'unknown' : 'error'
    throw thrown
  } finally {
    passage.attempt = 'over'
    passage.durationMs += performance.now() - startedAt
  }
}

/** The hook decides where the tool runs, never whether, how often or with what result. */
async function around({ info, scope }: Passage, start: () => Promise<unknown>): Promise<unknown> {
  let started: Promise<unknown> | undefined
  let misuse: RunFailure | undefined
  const once = (): Promise<unknown> => {
    if (!started) {
      started = start()
      started.catch(() => {})
      return started
    }
    const advice = 'To try a call again, give its tool retries.'
    misuse = new RunFailure('POLICY_ERROR', `The host's hooks.aroundCall called execute a second time. ${advice}`)
    throw misuse
  }
  await consult('hooks.aroundCall', async () => {
    try {
      await scope.hooks?.aroundCall?.(info, once)
    } catch (thrown) {
      const isTheTools = await started?.then(
        () => false,
        (error) => error === thrown,
      )
      if (!isTheTools) throw thrown
    }
  })
  if (!started) throw new RunFailure('POLICY_ERROR', "The host's hooks.aroundCall did not call the tool.")
  if (!misuse) return started
  await started.catch(() => {})
  throw misuse
}

async function runSurrounded(passage: Passage): Promise<unknown> {
  const { binding, info, scope, childCaller } = passage
  const context = binding.mapContext ? await contextOf(binding, info.context) : info.context
  const tools = binding.tool.tools && (await childrenOf(binding.tool.tools, context, childCaller()))
  const start = (): Promise<unknown> => runTool(passage, context, tools)
  return scope.hooks?.aroundCall ? around(passage, start) : start()
}

/** Gives the tool's output as it is, or throws what it threw. */
export function attempt(passage: Passage): Promise<unknown> {
  const { binding, info, scope } = passage
  const isPlain = !binding.mapContext && !binding.tool.tools && !scope.hooks?.aroundCall
  return isPlain ? runTool(passage, info.context) : runSurrounded(passage)
}
