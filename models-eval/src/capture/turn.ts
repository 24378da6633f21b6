import { ApiOutage } from '@errand/core'
import type { StepResult, ToolSet } from 'ai'
import type { Exchange, Turn } from './record.ts'

type Step = StepResult<ToolSet>

/** Providers fill a missing count with zero. No request is empty, and no reply with content is free. */
function usageOf({ usage: { inputTokens, outputTokens }, text, toolCalls }: Step): Turn['usage'] {
  if (!inputTokens || outputTokens === undefined || (outputTokens === 0 && (text || toolCalls.length))) return null
  return { input: inputTokens, output: outputTokens }
}

export function turnOf(step: Step): Turn {
  const ends = new Map(
    step.content
      .filter((part) => part.type === 'tool-result' || part.type === 'tool-error')
      .map((part) => [part.toolCallId, part]),
  )
  const exchanges = step.toolCalls.map(({ toolCallId, toolName: tool, input, invalid }): Exchange => {
    const end = ends.get(toolCallId)
    if (end?.type !== 'tool-error') return { tool, input, output: end?.output }
    const kind = invalid ? 'invalid' : end.error instanceof ApiOutage ? 'outage' : 'thrown'
    return { tool, input, failure: { kind, message: (end.error as Error).message ?? String(end.error) } }
  })
  return { text: step.text, exchanges, usage: usageOf(step) }
}
