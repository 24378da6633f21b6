import OpenAI from 'openai'
import { imageAt, partsOf, type Script, textIn } from './script.ts'

/** As the API demands: a message with tool calls is followed at once by an answer to each. */
const isInOrder = (messages: any[]): boolean =>
  messages.every(({ tool_calls = [] }, at) =>
    tool_calls.every(({ id }: any, n: any) => messages[at + n + 1]?.tool_call_id === id),
  )

/** Its requests go to the script, and never to a network. */
export function openAIClient(script: Script): OpenAI {
  async function fetch(_: unknown, { body, signal }: any): Promise<Response> {
    signal.throwIfAborted()
    const { messages, tools, stream } = JSON.parse(body)
    if (!isInOrder(messages)) return Response.json({ error: { message: 'A call has no answer.' } }, { status: 400 })

    const turn = script.next({
      system: textIn(messages.filter(({ role }: any) => role === 'system')),
      tools: tools.map((tool: any) => ({ name: tool.function.name, schema: tool.function.parameters })),
      results: messages
        .filter(({ role }: any) => role === 'tool')
        .map(({ tool_call_id, content }: any) => ({ id: tool_call_id, text: content })),
      images: messages
        .flatMap(({ role, content }: any) => (role === 'user' ? partsOf(content) : []))
        .filter(({ type }: any) => type === 'image_url')
        .map(({ image_url }: any) => imageAt(image_url.url)),
    })
    const asCall = ({ id, name, input }: any, index: any) => ({
      index,
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    })
    const isAnswer = typeof turn === 'string'
    const message = {
      role: 'assistant',
      ...(isAnswer ? { content: turn } : { content: null, tool_calls: turn.map(asCall) }),
    }
    const choice = {
      index: 0,
      finish_reason: isAnswer ? 'stop' : 'tool_calls',
      [stream ? 'delta' : 'message']: message,
    }
    const completion = { id: `chat_${script.requests.length}`, choices: [choice] }
    return stream ? new Response(`data: ${JSON.stringify(completion)}\n\ndata: [DONE]\n\n`) : Response.json(completion)
  }
  return new OpenAI({ apiKey: 'unused', baseURL: 'http://127.0.0.1', fetch, maxRetries: 0 })
}
