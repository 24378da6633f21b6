import { forOpenAI } from '@errand/adapters/openai'
import type OpenAI from 'openai'
import { openAIClient } from '../models/openai.ts'
import type { Conversation } from './conversation.ts'

export async function openAI({ codeMode, script, question, context, signal, ask, stream }: Conversation) {
  const client = openAIClient(script)
  const model = 'scripted'
  if (stream) return streamed({ codeMode, script, question, context, signal, ask })

  const errand = forOpenAI(codeMode, { context })
  const { systemPrompt } = await codeMode.prepare({ context })
  let messages: OpenAI.ChatCompletionMessageParam[] = [
    { role: 'system', content: systemPrompt },
    { role: 'user', content: question },
  ]
  for (;;) {
    const runner = client.chat.completions.runTools({ model, messages, tools: errand.tools }, { signal })
    let state = await errand.resume(await errand.runUntilPaused(runner))
    if (!state.approvals.length) return state.messages.at(-1)?.content
    while (state.approvals.length) state = await errand.resume(state.messages, await ask(state.approvals))
    messages = state.messages
  }
}

/** This one also makes its calls one after another, and takes the context from the runner. */
async function streamed({ codeMode, script, question, context, signal, ask }: Conversation) {
  const { tools, runUntilPaused, resume } = forOpenAI(codeMode)
  const { completions } = openAIClient(script).chat
  const settings = { model: 'scripted', tools, toolContext: context, parallel_tool_calls: false, stream: true as const }
  let messages: OpenAI.ChatCompletionMessageParam[] = [
    { role: 'system', content: (await codeMode.prepare({ context })).systemPrompt },
    { role: 'user', content: question },
  ]
  for (;;) {
    const runner = completions.runTools({ ...settings, messages }, { signal })
    let state = await resume(await runUntilPaused(runner), {}, { context })
    if (!state.approvals.length) return state.messages.at(-1)?.content
    while (state.approvals.length) state = await resume(state.messages, await ask(state.approvals), { context })
    messages = state.messages
  }
}
