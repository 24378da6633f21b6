import type { CodeModeEvent, RunOptions } from '@errand/core'
import type { ServerContext } from '@modelcontextprotocol/server'
import { MCP_PROGRESS, type McpProgress } from '../tools/tool.ts'

function describe(event: CodeModeEvent): string | undefined {
  if (event.type === 'code_mode:external_call') return `Calling ${event.tool}(${event.summary})`
  if (event.type === 'code_mode:external_result') return `${event.tool}: ok`
  if (event.type === 'code_mode:external_error') return `${event.tool}: ${event.status}`
  return undefined
}

/** Reports a run's calls, and their servers' own progress, if the client asked for progress. */
export function reportProgress({ mcpReq }: ServerContext): Pick<RunOptions, 'onEvent' | 'emitCustomEvent'> {
  const progressToken = mcpReq._meta?.progressToken
  if (progressToken === undefined) return {}
  let progress = 0
  const report = (message?: string): void => {
    if (!message) return
    const params = { progressToken, progress: ++progress, message }
    // A client that has gone needs no progress.
    mcpReq.notify({ method: 'notifications/progress', params }).catch(() => {})
  }
  return {
    onEvent: (event) => report(describe(event)),
    emitCustomEvent(name, value) {
      if (name !== MCP_PROGRESS) return
      const { tool, progress: done, total, message } = value as unknown as McpProgress
      report(`${tool}: ${done}${total ? ` of ${total}` : ''}${message ? `, ${message}` : ''}`)
    },
  }
}
