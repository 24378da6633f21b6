import { forAiSdk } from '@errand/adapters/ai-sdk'
import { generateText, isStepCount, type ModelMessage, streamText } from 'ai'
import { aiSdkModel } from '../models/ai-sdk.ts'
import type { Conversation } from './conversation.ts'

export async function aiSdk({ codeMode, script, question, context, signal, ask, stream }: Conversation) {
  const model = aiSdkModel(script)
  if (stream) return streamed({ codeMode, script, question, context, signal, ask })

  const errand = forAiSdk(codeMode)
  let messages: ModelMessage[] = [{ role: 'user', content: question }]
  for (;;) {
    const result = await generateText({
      model,
      messages,
      instructions: 'You run a shop.',
      tools: errand.tools,
      prepareStep: errand.prepareStep([]),
      stopWhen: [isStepCount(10), errand.hasPaused],
      runtimeContext: context,
      abortSignal: signal,
    })
    let state = await errand.resume([...messages, ...result.responseMessages], {}, { context })
    if (!state.approvals.length) return result.text
    while (state.approvals.length) state = await errand.resume(state.messages, await ask(state.approvals), { context })
    messages = state.messages
  }
}

async function streamed({ codeMode, script, question, context, signal, ask }: Conversation) {
  const { tools, prepareStep, hasPaused, resume } = forAiSdk(codeMode, { context })
  const settings = { model: aiSdkModel(script), tools, prepareStep: prepareStep([]), abortSignal: signal }
  let messages: ModelMessage[] = [{ role: 'user', content: question }]
  for (;;) {
    const result = streamText({ ...settings, messages, stopWhen: [isStepCount(10), hasPaused] })
    let state = await resume([...messages, ...(await result.responseMessages)])
    if (!state.approvals.length) return result.text
    while (state.approvals.length) state = await resume(state.messages, await ask(state.approvals))
    messages = state.messages
  }
}
