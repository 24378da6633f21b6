/** Times one script through each adapter, against bare `tool.execute`. No model is involved. */
import { forAiSdk } from '@errand/adapters/ai-sdk'
import { forAnthropic } from '@errand/adapters/anthropic'
import { forLangChain } from '@errand/adapters/langchain'
import { forOpenAI } from '@errand/adapters/openai'
import { forOpenAIAgents } from '@errand/adapters/openai-agents'
import { withTelemetry } from '@errand/adapters/otel'
import { forTanStack } from '@errand/adapters/tanstack'
import { createCodeMode, defineTool } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { RunContext, setTracingDisabled } from '@openai/agents'
import { context } from '@opentelemetry/api'
import { AsyncLocalStorageContextManager } from '@opentelemetry/context-async-hooks'
import { MeterProvider } from '@opentelemetry/sdk-metrics'
import { TracerProvider } from '@opentelemetry/sdk-trace'
import { z } from 'zod'

setTracingDisabled(true)
context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable())

const rows = Array.from({ length: 500 }, (_, id) => ({ id, customer: `customer-${id}`, cents: id * 37 }))
const list = defineTool({
  description: 'Some rows.',
  inputSchema: z.object({ count: z.number() }),
  execute: ({ count }) => rows.slice(0, count),
})
const options = { driver: createQuickJSIsolateDriver(), tools: { list } }
const codeMode = createCodeMode(options)
const providers = { tracerProvider: new TracerProvider(), meterProvider: new MeterProvider() }
const traced = createCodeMode(withTelemetry(options, providers))
const recording = createCodeMode(withTelemetry(options, { ...providers, recordInputs: true, recordOutputs: true }))

type Input = { code: string; strings: Record<string, string> }

const INPUTS: Record<string, Input> = {
  small: { code: 'return await tools.list({ count: 1 })', strings: {} },
  large: {
    code: `const pages = await Promise.all(Array.from({ length: 40 }, () => tools.list({ count: 500 })))
      return { rows: pages[0], chars: strings.text.length }`,
    strings: { text: 'A line of a document.\n'.repeat(10_000) },
  },
}

const [aiSdk, tanStack, agents, langChain, anthropic, openAI] = [
  forAiSdk(codeMode).tools.execute_typescript,
  forTanStack(codeMode).tools[0],
  forOpenAIAgents(codeMode).tools[0],
  forLangChain(codeMode).tools[0],
  forAnthropic(codeMode).tools[0],
  forOpenAI(codeMode).tools[0],
] as const
const runner = { messages: [], controller: new AbortController() } as never

function callsFor(input: Input): Record<string, () => unknown> {
  const args = {
    ...input,
    intent: null,
    strings: Object.entries(input.strings).map(([name, value]) => ({ name, value })),
  }
  const json = JSON.stringify(args)
  return {
    'tool.execute': () => codeMode.tool.execute(input),
    'ai-sdk': () => aiSdk.execute?.(args, { toolCallId: 'id', messages: [], context: {} }),
    tanstack: () => tanStack?.execute?.(args, { emitCustomEvent() {} }),
    'openai-agents': () => agents?.invoke(new RunContext(), json),
    langchain: () => langChain?.invoke({ type: 'tool_call', id: 'id', name: langChain.name, args }),
    anthropic: () => anthropic?.run(args),
    openai: () => openAI?.function.function(json, runner, undefined),
    otel: () => traced.tool.execute(input),
    'otel, recording': () => recording.tool.execute(input),
  }
}

/** Medians in milliseconds. The calls take turns, so that a busy moment slows them all alike. */
async function time(calls: Record<string, () => unknown>, rounds: number): Promise<Map<string, number>> {
  const samples = new Map(Object.keys(calls).map((name) => [name, [] as number[]]))
  for (let round = 0; round < rounds; round++) {
    for (const [name, call] of Object.entries(calls)) {
      const start = performance.now()
      const output = await call()
      samples.get(name)?.push(performance.now() - start)
      if (/success\\?":false/.test(JSON.stringify(output))) throw new Error(`${name}: ${JSON.stringify(output)}`)
    }
  }
  return new Map([...samples].map(([name, times]) => [name, times.sort((a, b) => a - b)[rounds >> 1] as number]))
}

const table: Record<string, Record<string, number>> = {}
for (const [size, input] of Object.entries(INPUTS)) {
  const medians = await time(callsFor(input), size === 'small' ? 500 : 25)
  for (const [name, ms] of medians) {
    const ratio = ms / (medians.get('tool.execute') as number)
    table[name] = { ...table[name], [`${size}, ms`]: +ms.toFixed(2), [`${size}, ratio`]: +ratio.toFixed(2) }
  }
}
console.table(table)

const step = { model: 'unused', messages: [], initialInstructions: undefined, runtimeContext: {}, toolsContext: {} }
for (const count of [10, 1000]) {
  const tools = Object.fromEntries(
    Array.from({ length: count }, (_, n) => [`list${n}`, { tool: list, enabled: () => true }]),
  )
  const prepareStep = forAiSdk(createCodeMode({ ...options, tools })).prepareStep([])
  const medians = await time({ step: () => prepareStep(step) }, 50)
  console.log(`Preparing a step with ${count} tools: ${medians.get('step')?.toFixed(2)} ms`)
}
