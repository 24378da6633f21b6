/** Each provider's wire format: how to read its request, and the events that stream a reply. */

export interface Reply {
  text?: string
  calls?: { name: string; input: unknown }[]
  /** `null` leaves usage out. */
  usage?: { input: number; output: number } | null
}

let ids = 0

const chat = {
  read: ({ model, messages, tools = [] }) => ({
    model,
    system: messages.find(({ role }) => role === 'system')?.content,
    prompt: messages.find(({ role }) => role === 'user').content,
    tools: tools.map((tool) => tool.function.name),
    results: messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
  }),
  events({ text, calls, usage }) {
    const counts = usage ? { prompt_tokens: usage.input, completion_tokens: usage.output } : undefined
    const tool_calls = calls.map(({ name, input }, index) => ({
      index,
      id: `call_${++ids}`,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }))
    return [
      { choices: [{ index: 0, delta: { role: 'assistant', content: text, tool_calls } }] },
      {
        choices: [{ index: 0, delta: {}, finish_reason: calls.length ? 'tool_calls' : 'stop' }],
        usage: counts,
        x_groq: { usage: counts },
      },
    ]
  },
}

const responses = {
  read: ({ model, instructions, input, tools = [] }) => ({
    model,
    system: instructions ?? input.find(({ role }) => role === 'system' || role === 'developer')?.content,
    prompt: input.find(({ role }) => role === 'user').content[0].text,
    tools: tools.map(({ name }) => name),
    results: input.filter(({ type }) => type === 'function_call_output').map(({ output }) => output),
  }),
  events({ text, calls, usage }) {
    const response = { id: `resp_${++ids}`, object: 'response', created_at: 1, model: 'loopback', output: [] }
    const stream = (item, output_index, deltas) => [
      { type: 'response.output_item.added', output_index, item: { ...item, status: 'in_progress' } },
      ...deltas.map((delta) => ({ ...delta, item_id: item.id, output_index })),
      { type: 'response.output_item.done', output_index, item: { ...item, status: 'completed' } },
    ]
    const message = { type: 'message', id: `msg_${ids}`, role: 'assistant', content: [] }
    return [
      { type: 'response.created', response },
      ...(text ? stream(message, 0, [{ type: 'response.output_text.delta', content_index: 0, delta: text }]) : []),
      ...calls.flatMap(({ name, input }, index) =>
        stream(
          { type: 'function_call', id: `fc_${++ids}`, call_id: `call_${ids}`, name, arguments: JSON.stringify(input) },
          index + 1,
          [],
        ),
      ),
      {
        type: 'response.completed',
        response: {
          ...response,
          status: 'completed',
          usage: usage ? { input_tokens: usage.input, output_tokens: usage.output } : undefined,
        },
      },
    ]
  },
}

const anthropic = {
  read: ({ model, system, messages, tools = [] }) => ({
    model,
    system: system?.[0].text,
    prompt: messages[0].content[0].text,
    tools: tools.map(({ name }) => name),
    results: messages
      .flatMap(({ content }) => content)
      .filter(({ type }) => type === 'tool_result')
      .map(({ content }) => content),
  }),
  events({ text, calls, usage }) {
    const block = (index, content_block, delta) => [
      { type: 'content_block_start', index, content_block },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]
    return [
      { type: 'message_start', message: { id: `msg_${++ids}`, usage: { input_tokens: usage?.input ?? 0 } } },
      ...(text ? block(0, { type: 'text', text: '' }, { type: 'text_delta', text }) : []),
      ...calls.flatMap(({ name, input }, index) =>
        block(
          index + 1,
          { type: 'tool_use', id: `toolu_${++ids}`, name, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(input) },
        ),
      ),
      {
        type: 'message_delta',
        delta: { stop_reason: calls.length ? 'tool_use' : 'end_turn' },
        usage: { output_tokens: usage?.output ?? 0 },
      },
      { type: 'message_stop' },
    ]
  },
}

const gemini = {
  read: ({ systemInstruction, contents, tools = [] }, path) => ({
    model: /models\/(.*):/.exec(path)?.[1],
    system: systemInstruction?.parts[0].text,
    prompt: contents[0].parts[0].text,
    tools: tools.flatMap(({ functionDeclarations }) => functionDeclarations.map(({ name }) => name)),
    results: contents
      .flatMap(({ parts }) => parts)
      .filter(({ functionResponse }) => functionResponse)
      .map(({ functionResponse }) =>
        JSON.stringify(functionResponse.response.content ?? functionResponse.response.error),
      ),
  }),
  events({ text, calls, usage }) {
    const parts = [
      ...(text ? [{ text }] : []),
      ...calls.map(({ name, input }) => ({ functionCall: { name, args: input } })),
    ]
    return [
      {
        candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }],
        usageMetadata: usage ? { promptTokenCount: usage.input, candidatesTokenCount: usage.output } : undefined,
      },
    ]
  },
}

export function protocolAt(path: string) {
  if (path.endsWith('/chat/completions')) return chat
  if (path.endsWith('/responses')) return responses
  return path.endsWith('/messages') ? anthropic : gemini
}
