import { forAiSdk } from '@errand/adapters/ai-sdk'
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { type AnyTextAdapter, chat, type ModelMessage, toolDefinition } from '@tanstack/ai'
import { generateText, isStepCount, type LanguageModel, tool } from 'ai'
import { z } from 'zod'

const described = { description: 'Units in stock.', inputSchema: z.object({ sku: z.string() }) }

export function fromTanStack(adapter: AnyTextAdapter, messages: ModelMessage[]) {
  const stock = toolDefinition({ name: 'stock', ...described }).server(({ sku }) => sku.length)
  const threadId = 'thread-1'

  const { tool, describeTool, systemPrompt } = createCodeMode({ driver: createQuickJSIsolateDriver(), tools: [stock] })
  const stream = chat({ adapter, threadId, messages, systemPrompts: [systemPrompt], tools: [tool, describeTool] })
  return stream
}

export async function fromAiSdk(model: LanguageModel, prompt: string) {
  const stock = tool({ ...described, execute: ({ sku }) => sku.length })

  const errand = forAiSdk(createCodeMode({ driver: createQuickJSIsolateDriver(), tools: { stock } }))
  const result = await generateText({
    model,
    prompt,
    tools: { ...errand.tools, stock },
    prepareStep: errand.prepareStep(['stock']),
    stopWhen: isStepCount(10),
  })
  return result
}
