import { convertArrayToReadableStream, MockLanguageModelV4 } from 'ai/test'
import { type Script, textIn } from './script.ts'

export function aiSdkModel(script: Script): MockLanguageModelV4 {
  function respond({ prompt, tools = [], abortSignal }: any): any {
    abortSignal?.throwIfAborted()
    const results = prompt.flatMap((message: any) => (message.role === 'tool' ? message.content : []))
    const turn = script.next({
      system: textIn(prompt.filter(({ role }: any) => role === 'system')),
      tools: tools.map(({ name, inputSchema }: any) => ({ name, schema: inputSchema })),
      results: results.map(({ toolCallId, output }: any) => ({
        id: toolCallId,
        text: output.type === 'json' ? JSON.stringify(output.value) : textIn(output.value),
      })),
      images: results
        .flatMap(({ output }: any) => output.value)
        .filter(({ type }: any) => type === 'file')
        .map(({ data, mediaType }: any) => ({ data: data.data, mimeType: mediaType })),
    })
    const isAnswer = typeof turn === 'string'
    return {
      content: isAnswer
        ? [{ type: 'text', text: turn }]
        : turn.map(({ id, name, input }) => ({
            type: 'tool-call',
            toolCallId: id,
            toolName: name,
            input: JSON.stringify(input),
          })),
      finishReason: { unified: isAnswer ? 'stop' : 'tool-calls' },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    }
  }

  const streamed = (part: any): any[] =>
    part.type === 'text'
      ? [
          { type: 'text-start', id: 't' },
          { type: 'text-delta', id: 't', delta: part.text },
          { type: 'text-end', id: 't' },
        ]
      : [part]

  return new MockLanguageModelV4({
    doGenerate: async (request) => respond(request),
    async doStream(request) {
      const { content, finishReason, usage } = respond(request)
      return {
        stream: convertArrayToReadableStream([...content.flatMap(streamed), { type: 'finish', finishReason, usage }]),
      }
    },
  })
}
