import { setTracingDisabled } from '@openai/agents'
import { assistantMessage, functionCall, modelResponder, ScriptedModel } from '@openai/agents/testing'
import { imageAt, partsOf, type Script, textIn } from './script.ts'

setTracingDisabled(true)

export function agentsModel(script: Script): ScriptedModel {
  const respond = modelResponder(({ request: { input, tools, systemInstructions } }: any) => {
    const results = partsOf(input).filter(({ type }) => type === 'function_call_result')
    const turn = script.next({
      system: systemInstructions,
      tools: tools.map(({ name, parameters }: any) => ({ name, schema: parameters })),
      results: results.map(({ callId, output }) => ({ id: callId, text: textIn(output) })),
      images: results
        .flatMap(({ output }) => output)
        .filter(({ type }) => type === 'input_image')
        .map(({ image }) => imageAt(image)),
    })
    return typeof turn === 'string'
      ? [assistantMessage(turn)]
      : turn.map(({ id, name, input }) => functionCall(name, input, { callId: id }))
  })
  return new ScriptedModel(Array(10).fill(respond))
}
