import Anthropic from '@anthropic-ai/sdk'
import { partsOf, type Script, textIn } from './script.ts'

function asStream({ content, stop_reason, ...message }: any): Response {
  const events = [
    { type: 'message_start', message: { ...message, content: [] } },
    ...content.flatMap((content_block: any, index: any) => [
      { type: 'content_block_start', index, content_block },
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason }, usage: message.usage },
    { type: 'message_stop' },
  ]
  const body = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join('')
  return new Response(body, { headers: { 'content-type': 'text/event-stream' } })
}

/** Its requests go to the script, and never to a network. */
export function anthropicClient(script: Script): Anthropic {
  /** A request that continues a thread sends only what is new. */
  const threads = new Map<string, any>()

  async function fetch(_: unknown, { body, signal }: any): Promise<Response> {
    signal.throwIfAborted()
    const request = JSON.parse(body)
    const earlier = threads.get(request.thread?.previous_message_id)
    const { tools, system, stream } = { ...earlier, ...request }
    const messages = [...(earlier?.messages ?? []), ...request.messages]
    const blocks = messages.flatMap(({ content }) => partsOf(content))
    const results = blocks.filter(({ type }) => type === 'tool_result')
    const asked = blocks.filter(({ type }) => type === 'tool_use')
    if (`${asked.map(({ id }) => id)}` !== `${results.map(({ tool_use_id }) => tool_use_id)}`)
      return Response.json({ error: { message: 'Each tool_use needs one tool_result.' } }, { status: 400 })

    const turn = script.next({
      system,
      tools: tools.map(({ name, input_schema }: any) => ({ name, schema: input_schema })),
      results: results.map(({ tool_use_id, content }) => ({ id: tool_use_id, text: textIn(content) })),
      images: results
        .flatMap(({ content }) => partsOf(content))
        .filter(({ type }) => type === 'image')
        .map(({ source }) => ({ data: source.data, mimeType: source.media_type })),
    })
    const isAnswer = typeof turn === 'string'
    const message = {
      id: `msg_${script.requests.length}`,
      type: 'message',
      role: 'assistant',
      content: isAnswer ? [{ type: 'text', text: turn }] : turn.map((call) => ({ type: 'tool_use', ...call })),
      stop_reason: isAnswer ? 'end_turn' : 'tool_use',
      usage: { input_tokens: 1, output_tokens: 1 },
    }
    threads.set(message.id, { tools, system, messages: [...messages, message] })
    return stream ? asStream(message) : Response.json(message)
  }
  return new Anthropic({ apiKey: 'unused', baseURL: 'http://127.0.0.1', fetch, maxRetries: 0, openTelemetry: false })
}
