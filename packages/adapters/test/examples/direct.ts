/** Core's tools in the two frameworks that need no adapter, and their tools in core. The compiler allows no cast here. */
import { type CodeMode, createCodeMode } from '@errand/core'
import { type AnyTextAdapter, chat, toolDefinition } from '@tanstack/ai'
import { generateText, isStepCount, jsonSchema, type LanguageModel, streamText, tool } from 'ai'
import { z } from 'zod'
import { driver } from '../shop.ts'

const double = toolDefinition({
  name: 'double',
  description: 'Doubles a number.',
  inputSchema: z.object({ n: z.number() }),
  outputSchema: z.number(),
}).server(({ n }, options) => {
  options?.emitCustomEvent('doubled', { n })
  return n * 2
})

const whoami = toolDefinition({ name: 'whoami', description: 'The user.' }).server<{ user: string }>(
  (_, { context }) => context.user,
)

const callId = tool({
  description: "This call's id.",
  inputSchema: z.object({}),
  execute: async (_, { toolCallId, abortSignal }) => ({ toolCallId, aborted: abortSignal?.aborted }),
})

const countTo = tool({
  inputSchema: jsonSchema<{ n: number }>({ type: 'object', properties: { n: { type: 'number' } }, required: ['n'] }),
  needsApproval: ({ n }) => n > 100,
  async *execute({ n }) {
    for (let count = 1; count <= n; count++) yield count
  },
})

export const withTanStackTools = createCodeMode({ driver, tools: [double, whoami] })

export const withAiSdkTools = createCodeMode({ driver, tools: { callId, countTo } })

export function directChat(codeMode: CodeMode, adapter: AnyTextAdapter, question: string, context: { user: string }) {
  const stream = chat({
    adapter,
    threadId: 'thread-1',
    messages: [{ role: 'user', content: question }],
    systemPrompts: [codeMode.systemPrompt],
    tools: [codeMode.tool, codeMode.describeTool],
    context,
  })
  return stream
}

export async function directGenerate(codeMode: CodeMode, model: LanguageModel, question: string) {
  const result = await generateText({
    model,
    prompt: question,
    instructions: codeMode.systemPrompt,
    tools: { execute_typescript: codeMode.tool, describe_sdk: codeMode.describeTool },
    stopWhen: isStepCount(10),
  })
  return result.staticToolResults.flatMap((each) => (each.toolName === 'execute_typescript' ? each.output.result : []))
}

export async function directStream(codeMode: CodeMode, model: LanguageModel, question: string) {
  const { text } = streamText({
    model,
    prompt: question,
    instructions: codeMode.systemPrompt,
    tools: { execute_typescript: codeMode.tool, describe_sdk: codeMode.describeTool },
    stopWhen: isStepCount(10),
  })
  return text
}
