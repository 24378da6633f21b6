import { parseExactJson } from '@errand/core'
import { isRecord, withoutNulls } from './nulls.ts'
import { LONG_DIGITS } from './repeats.ts'
import { isOnlyBlocks, tidyResult } from './tool-result.ts'

type Message = Record<string, unknown>

/** Python writes `NaN` and `Infinity` into JSON. As texts they follow the value rule. */
const STRING_OR_NON_FINITE = /"[^"\\]*(?:\\.[^"\\]*)*"?|(?<=[:,[]\s?)(NaN|-?Infinity)/g

function errorOf(error: unknown): Message {
  const { code, message, data } = isRecord(error) ? error : ({ message: error } as Message)
  return {
    code: Number.isSafeInteger(code) ? code : -32603,
    message: typeof message === 'string' ? message : JSON.stringify(error),
    data,
  }
}

/** A result does not name its request. One with none of these fields is a tool's. */
const OTHER_RESULTS =
  'tools resources resourceTemplates contents capabilities protocolVersion supportedVersions inputRequests requestState'.split(
    ' ',
  )

function resultOf(result: unknown, readExactly: () => Message): Message {
  if (!isRecord(result)) return tidyResult(readExactly().result)
  const isOfTool = 'content' in result || 'structuredContent' in result || !OTHER_RESULTS.some((key) => key in result)
  // Only data is read exactly: the bounds in a schema must stay numbers.
  return isOfTool ? tidyResult(isOnlyBlocks(result) ? result : readExactly().result) : withoutNulls(result)
}

function mend({ result, ...message }: Message, readExactly: () => Message): Message {
  const { id, method, params, error } = withoutNulls(message)
  if (method !== undefined) return { jsonrpc: '2.0', ...(id !== undefined && { id }), method, params }
  if (error !== undefined) return { jsonrpc: '2.0', id, error: errorOf(withoutNulls(readExactly().error)) }
  return { jsonrpc: '2.0', id, result: { resultType: 'complete', ...resultOf(result, readExactly) } }
}

/**
 * The messages in a text from a server, in the strict form that the SDK takes. It would drop any other, and the call would
 * wait for ever. A text that holds no message, such as a line of a log, gives none.
 */
export function readMessages(json: string): Message[] {
  let parsed: unknown[]
  try {
    parsed = [JSON.parse(json)].flat()
  } catch {
    const quoted = /^\s*\{/.test(json)
      ? json.replace(STRING_OR_NON_FINITE, (all, word) => (word ? `"${word}"` : all))
      : json
    return quoted === json ? [] : readMessages(quoted)
  }
  let exact: unknown[] | undefined
  return parsed.flatMap<Message>((message, index) => {
    if (!isRecord(message) || !('method' in message || 'result' in message || 'error' in message)) return []
    return mend(message, () => {
      exact ??= LONG_DIGITS.test(json) ? [parseExactJson(json)].flat() : parsed
      return exact[index] as Message
    })
  })
}
