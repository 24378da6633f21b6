/** What the user is asked about calls that need approval, and what the answers mean. */
import type { Decision, PendingApproval } from '@errand/core'
import type { ElicitRequestFormParams } from '@modelcontextprotocol/server'

type Asked = Pick<PendingApproval, 'tool' | 'input'>

const ONCE = 'just this'
const FOR_THE_RUN = 'every call to this tool in this script'

/** More waiting calls of one tool than this are one question. */
const MAX_SEPARATE = 5
const MAX_LISTED = 20
const STRING_CHARS = { alone: 2000, listed: 200 }

/** Each string is cut by itself, so that a long one cannot push another argument out of sight. */
function showInput(input: unknown, chars: number, indent?: number): string {
  const shorten = (_: string, value: unknown): unknown => {
    if (value instanceof Uint8Array) return `[${value.length} bytes]`
    if (typeof value !== 'string' || value.length <= chars) return value
    return `${value.slice(0, chars / 2)}[… ${value.length - chars} characters not shown …]${value.slice(-chars / 2)}`
  }
  return JSON.stringify(input ?? {}, shorten, indent).replace(
    /[\x7f-\x9f\p{Bidi_Control}]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

function messageFor(calls: Asked[]): string {
  const [{ tool, input }] = calls as [Asked]
  if (calls.length === 1) return `Allow the script to call ${tool}?\n${showInput(input, STRING_CHARS.alone, 2)}`
  const lines = calls.slice(0, MAX_LISTED).map((call) => showInput(call.input, STRING_CHARS.listed))
  if (calls.length > MAX_LISTED) lines.push(`…and ${calls.length - MAX_LISTED} more that are not shown.`)
  return `Allow the script to make ${calls.length} calls to ${tool}?\n${lines.join('\n')}`
}

/** One question about one or more calls of the same tool. */
export const questionFor = (calls: Asked[]): ElicitRequestFormParams => ({
  mode: 'form',
  message: messageFor(calls),
  requestedSchema: {
    type: 'object',
    properties: { allow: { type: 'string', title: 'Allow', enum: [ONCE, FOR_THE_RUN], default: ONCE } },
  },
})

export function decisionOf({ action, content }: { action: string; content?: Record<string, unknown> }): Decision {
  if (action !== 'accept') return false
  return content?.allow === FOR_THE_RUN ? 'run' : true
}

/** Splits what a paused run waits for into questions. */
export function groupApprovals(approvals: PendingApproval[]): PendingApproval[][] {
  const byTool = new Map<string, PendingApproval[]>()
  for (const approval of approvals) {
    const calls = byTool.get(approval.tool) ?? []
    calls.push(approval)
    byTool.set(approval.tool, calls)
  }
  return [...byTool.values()].flatMap((calls) => (calls.length > MAX_SEPARATE ? [calls] : calls.map((call) => [call])))
}
