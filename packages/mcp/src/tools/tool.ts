import { type AnyTool, type ToolCallOptions, ToolError } from '@errand/core'
import { serverInput } from '@errand/core/internal'
import { complaintOf, dataOf, type ToolResult, unwrappedSchema } from '../replies/data.ts'
import type { InvalidTool, McpToolDefinition } from '../replies/definitions.ts'
import { callTool, type McpClient, type RequestOptions } from './client.ts'
import { scriptNames } from './names.ts'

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
  /** By default a tool needs approval unless it is marked read-only and closed-world. `undefined` keeps that. */
  needsApproval?: boolean | ((tool: McpToolDefinition) => boolean | undefined)
  /** Fields that a schema describes wrongly, which are then neither checked nor required. By tool, or `*` for all. */
  relax?: Record<string, string[]>
  onProgress?(progress: McpProgress): void
  /** A tool is left out because it cannot be called. By default, `console.warn` names it. */
  onInvalidTool?(tool: InvalidTool): void
  /** The map has been read again, because the server's list changed. */
  onChange?(): void
  /** The changed list could not be read. The map stays as it was. */
  onError?(error: unknown): void
}

export type Call = Partial<ToolCallOptions>

/** Gives `ask` a connected client, on behalf of a call. It rejects only with a `ToolError`. */
export type Send = <T>(call: Call, ask: (client: McpClient) => Promise<T>) => Promise<T>

/** The run's own deadline governs a call, through its signal. The clients would give up after a minute. */
export const NO_TIMEOUT = 2 ** 31 - 1

export const requestOptionsOf = (call: Call): RequestOptions => ({
  signal: call.signal ?? call.abortSignal,
  timeout: NO_TIMEOUT,
})

/** What the user has said of a tool's approval, if anything. */
export const approvalRule = (definition: McpToolDefinition, { needsApproval: rule }: McpToolsOptions) =>
  typeof rule === 'function' ? rule(definition) : rule

/** Node 20 cannot write an integer that a number would round, so there the server gets its digits as a string. */
const writeLong = (JSON as { rawJSON?: (text: string) => unknown }).rawJSON ?? String

/** The names by which `relax` can speak of one tool. */
export const relaxNames = (name: string): string[] => [...scriptNames([name]), name]

function relaxedFields(name: string, { relax = {} }: McpToolsOptions): string[] {
  const names = ['*', ...relaxNames(name)]
  return Object.entries(relax).flatMap(([tool, fields]) => (names.includes(tool) ? fields : []))
}

export function toTool(
  definition: McpToolDefinition,
  send: Send,
  options: McpToolsOptions,
  onResult: (result: ToolResult) => void,
): AnyTool {
  const { name, title, description, inputSchema, outputSchema, annotations } = definition
  const { schema, toSend } = serverInput({ type: 'object', ...inputSchema }, { relax: relaxedFields(name, options) })

  async function execute(input: unknown, call: Call = {}): Promise<unknown> {
    const onprogress: RequestOptions['onprogress'] = ({ progress, total, message }) => {
      const report = { tool: name, callId: call.callId, progress, total, message }
      options.onProgress?.(report)
      call.emitCustomEvent?.(MCP_PROGRESS, report)
    }
    const sent = { ...requestOptionsOf(call), onprogress }
    const given = toSend(input, writeLong)
    const result = await send(call, (client) => callTool(client, definition, given, sent))
    if (result.isError) throw new ToolError(complaintOf(result) || `${name} failed, and did not say why.`)
    onResult(result)
    return dataOf(result, outputSchema)
  }

  // By the protocol, a tool that does not say otherwise may write, and may reach the outside world.
  const readOnly = annotations?.readOnlyHint === true
  const isHarmless = readOnly && annotations?.openWorldHint === false
  return {
    description: [description, title, annotations?.title].find((text) => typeof text === 'string') ?? '',
    inputSchema: schema,
    outputSchema: outputSchema && unwrappedSchema(outputSchema),
    outputIsAdvisory: true,
    readOnly,
    needsApproval: approvalRule(definition, options) ?? !isHarmless,
    aliases: [name],
    execute,
  }
}
