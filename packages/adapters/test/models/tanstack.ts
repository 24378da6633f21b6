import { fakeText } from '@tanstack/ai/testing'
import { partsOf, type Script, textIn } from './script.ts'

export function tanStackModel(script: Script) {
  function respond({ request: { messages, systemPrompts, tools = [] } }: any) {
    const results = messages.filter(({ role }: any) => role === 'tool')
    const turn = script.next({
      system: systemPrompts?.join('') ?? '',
      tools: tools.map(({ name, inputSchema }: any) => ({ name, schema: inputSchema })),
      results: results.map(({ toolCallId, content }: any) => ({ id: toolCallId, text: textIn(content) })),
      images: results
        .flatMap(({ content }: any) => partsOf(content))
        .filter(({ type }: any) => type === 'image')
        .map(({ source }: any) => ({ data: source.value, mimeType: source.mimeType })),
    })
    return typeof turn === 'string' ? { text: turn } : { toolCalls: turn }
  }
  const model = fakeText()
  model.setResponses(Array(10).fill(respond))
  return model
}
