import { AIMessage } from '@langchain/core/messages'
import { fakeModel } from '@langchain/core/testing'
import { convertToOpenAITool } from '@langchain/core/utils/function_calling'
import { imageAt, partsOf, type Script, textIn } from './script.ts'

for (const name of ['LANGSMITH_TRACING', 'LANGSMITH_TRACING_V2', 'LANGCHAIN_TRACING', 'LANGCHAIN_TRACING_V2'])
  delete process.env[name]

export function langChainModel(script: Script) {
  const model = fakeModel()
  let offered: any[] = []
  const bindTools = model.bindTools.bind(model)
  model.bindTools = (tools) => {
    offered = tools.map((tool) => convertToOpenAITool(tool).function)
    return bindTools(tools)
  }

  function respond(messages: any[]): AIMessage {
    const results = messages.filter(({ type }) => type === 'tool')
    const turn = script.next({
      system: messages.find(({ type }) => type === 'system')?.text ?? '',
      tools: offered.splice(0).map(({ name, parameters }) => ({ name, schema: parameters })),
      results: results.map(({ tool_call_id, content }) => ({ id: tool_call_id, text: textIn(content) })),
      images: messages
        .flatMap(({ type, content }) => (type === 'human' ? partsOf(content) : []))
        .filter(({ type }) => type === 'image_url')
        .map(({ image_url }) => imageAt(image_url.url)),
    })
    return typeof turn === 'string'
      ? new AIMessage(turn)
      : new AIMessage({ content: '', tool_calls: turn.map(({ id, name, input }) => ({ id, name, args: input })) })
  }
  for (let turn = 0; turn < 10; turn++) model.respond(respond)
  return model
}
