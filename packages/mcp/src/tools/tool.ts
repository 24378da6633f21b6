import { type AnyTool, ApiOutage, type JsonSchema, type ToolCallOptions, ToolError } from '@errand/core'
import type { CallOptions, McpToolDefinition } from './client.ts'
import { dataOf, type ToolResult, textOf } from './data.ts'
import type { InvalidTool } from './sieve.ts'

/** How far a call has got, as its server reports. */
export interface McpProgress {
  /** The tool's name on its server. */
  tool: string
  callId?: string
  progress: number
  total?: number
  message?: string
}

/** The name of the custom event that carries an `McpProgress` to the agent framework. */
export const MCP_PROGRESS = 'mcp:progress'

export interface McpToolsOptions {
  /** By default a tool needs approval unless it is marked read-only and not marked open-world. `undefined` keeps that. */
  needsApproval?: boolean | ((tool: McpToolDefinition) => boolean | undefined)
  onProgress?(progress: McpProgress): void
  /** A tool is left out because it breaks the protocol. By default, `console.warn` names it. */
  onInvalidTool?(tool: InvalidTool): void
  /** The map has been read again, because the server's list changed. */
  onChange?(): void
  /** The changed list could not be read. The map stays as it was. */
  onError?(error: unknown): void
}

export type Send = (tool: McpToolDefinition, input: unknown, options: CallOptions) => Promise<ToolResult>

/** What both clients say when a tool has run and its output breaks its schema. */
const UNFIT_MESSAGE = /^(?:MCP error -\d+: )?(?:Structured content does not match|Tool \S+ has an output schema but)/

/** The 1.x client reports a lost connection as if the server had answered with an error. */
const LOST_MESSAGE = /^MCP error -32000: Connection closed/

/** Stands for such an output, so that core rejects it and still counts the call as made. */
class UnfitOutput extends Error {}

/** The client has validated the output already, and doing it again would double the cost of a large one. */
function checkedByClient(schema: JsonSchema): JsonSchema {
  const validate = (value: unknown) =>
    value instanceof UnfitOutput ? { issues: [{ message: value.message }] } : { value }
  const jsonSchema = { input: () => schema, output: () => schema }
  return Object.defineProperty({ ...schema }, '~standard', {
    value: { version: 1, vendor: 'errand', validate, jsonSchema },
  })
}

/** The server's own answers reach the script. A transport's exception may hold an address or a token, and does not. */
export function toToolError(thrown: unknown, server = 'The MCP server'): ToolError {
  if (thrown instanceof ToolError) return thrown
  const { code, message = '' } = thrown as { code?: unknown; message?: string }
  if (typeof code === 'number' && !(code >= 100 && code < 600) && code !== -1 && !LOST_MESSAGE.test(message)) {
    return new ToolError(message, { cause: thrown })
  }
  return new ApiOutage(`${server} did not answer the call, which may or may not have had its effect.`, {
    cause: thrown,
  })
}

function needsApproval(definition: McpToolDefinition, { needsApproval: rule }: McpToolsOptions): boolean {
  const { readOnlyHint, openWorldHint } = definition.annotations ?? {}
  return (typeof rule === 'function' ? rule(definition) : rule) ?? (readOnlyHint !== true || openWorldHint === true)
}

export function toTool(definition: McpToolDefinition, send: Send, options: McpToolsOptions): AnyTool {
  const { name, title, description, inputSchema, outputSchema, annotations } = definition

  async function execute(input: unknown, call: Partial<ToolCallOptions> = {}): Promise<unknown> {
    const onprogress: CallOptions['onprogress'] = ({ progress, total, message }) => {
      const report = { tool: name, callId: call.callId, progress, total, message }
      options.onProgress?.(report)
      call.emitCustomEvent?.(MCP_PROGRESS, report)
    }
    let result: ToolResult
    try {
      result = await send(definition, input, { signal: call.signal ?? call.abortSignal, onprogress })
    } catch (thrown) {
      const error = toToolError(thrown)
      if (outputSchema && call.runId && UNFIT_MESSAGE.test(error.message)) return new UnfitOutput(error.message)
      throw error
    }
    if (!result.isError) return dataOf(result)
    throw new ToolError(textOf(result.content) || `${name} failed: ${JSON.stringify(dataOf(result))}`)
  }

  return {
    description: description ?? title ?? annotations?.title ?? '',
    inputSchema,
    outputSchema: outputSchema && checkedByClient(outputSchema),
    readOnly: annotations?.readOnlyHint === true,
    needsApproval: needsApproval(definition, options),
    aliases: [name],
    execute,
  }
}
