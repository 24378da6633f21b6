/** All that differs between the 1.x and 2.x clients. The caller may bring either. */
import type { JsonSchema } from '@errand/core'
import type { ToolResult } from './data.ts'
import { type InvalidTool, type Strictness, withSieve } from './sieve.ts'

/** A connected `Client` of `@modelcontextprotocol/sdk` 1.x or `@modelcontextprotocol/client` 2.x. */
export interface McpClient {
  listTools(params?: { cursor?: string }): Promise<{ tools: McpToolDefinition[]; nextCursor?: string }>
  callTool(...args: never[]): Promise<unknown>
  getServerCapabilities(): { tools?: { listChanged?: boolean } } | undefined
  readonly transport?: { onmessage?(message: never, extra?: never): void }
}

/** A tool as its server lists it. */
export interface McpToolDefinition {
  name: string
  title?: string
  description?: string
  inputSchema: JsonSchema
  outputSchema?: JsonSchema
  annotations?: { title?: string; readOnlyHint?: boolean; destructiveHint?: boolean; openWorldHint?: boolean }
  execution?: { taskSupport?: string }
}

interface Client2 extends McpClient {
  getProtocolEra(): string | undefined
  listen(filter: { toolsListChanged: boolean }): Promise<unknown>
}

export interface CallOptions {
  signal?: AbortSignal
  onprogress(progress: { progress: number; total?: number; message?: string }): void
}

/** The run's own deadline governs a call, through its signal. The clients would give up after a minute. */
const NO_TIMEOUT = 2 ** 31 - 1
export const MAX_PAGES = 10_000

const is2x = (client: McpClient): client is Client2 => 'getProtocolEra' in client

export async function callTool(
  client: McpClient,
  tool: McpToolDefinition,
  input: unknown,
  given: CallOptions,
): Promise<ToolResult> {
  const options = { ...given, timeout: NO_TIMEOUT }
  const call = (...rest: unknown[]): Promise<ToolResult> =>
    client.callTool(...([{ name: tool.name, arguments: input }, ...rest] as never[])) as Promise<ToolResult>
  if (!is2x(client)) return call(undefined, options)
  try {
    // Without the definition, the first call compiles the output schema of every tool that the server has.
    return await call({ ...options, toolDefinition: tool })
  } catch (error) {
    // The client has sent nothing. A schema that it cannot compile is no reason to lose the tool.
    if (!(error as Error)?.message?.startsWith(`Tool '${tool.name}' has an invalid outputSchema`)) throw error
    return call({ ...options, toolDefinition: { ...tool, outputSchema: undefined } })
  }
}

async function readPages(client: McpClient): Promise<{ tools: McpToolDefinition[]; isPaged: boolean }> {
  const byName = new Map<string, McpToolDefinition>()
  const cursors = new Set<string>()
  for (let cursor: string | undefined; cursors.size < MAX_PAGES; ) {
    const page = await client.listTools(cursor === undefined ? undefined : { cursor })
    for (const tool of page.tools) byName.set(tool.name, tool)
    cursor = page.nextCursor
    if (!cursor || cursors.has(cursor)) return { tools: [...byName.values()], isPaged: cursors.size > 0 }
    cursors.add(cursor)
  }
  throw new Error(`The MCP server's list of tools had not ended after ${MAX_PAGES} pages.`)
}

/** The 1.x client compiles the output schemas of the last page that it read, and validates outputs with those alone. */
const compileOutputs = (client: McpClient, tools: McpToolDefinition[]): void =>
  (client as { cacheToolMetadata?(tools: unknown): void }).cacheToolMetadata?.(tools)

const strictnessOf = (client: McpClient): Strictness => ({
  needsObjectOutput: !is2x(client) || client.getProtocolEra() !== 'modern',
  needsObjectProperties: !is2x(client),
  canCompile(tool) {
    try {
      compileOutputs(client, [tool])
      return true
    } catch {
      return false
    }
  },
})

/** The server answered, and the 2.x client refused the answer. */
export const isInvalidResult = (error: unknown): boolean => (error as { code?: unknown }).code === 'INVALID_RESULT'

export async function listAllTools(
  client: McpClient,
  onInvalid: (tool: InvalidTool) => void,
): Promise<McpToolDefinition[]> {
  if (client.getServerCapabilities()?.tools === undefined) return []
  const { tools, isPaged } = await readPages(client).catch((error) => {
    // The 1.x client throws its validator's own error, which has no code.
    const isRefusal = is2x(client) ? isInvalidResult(error) : error.code === undefined
    if (!isRefusal || !client.transport) throw error
    return withSieve(client.transport, strictnessOf(client), onInvalid, () => readPages(client))
  })
  if (isPaged) compileOutputs(client, tools)
  if (tools.some(({ name }) => !name)) onInvalid({ name: '', reason: 'name: it is empty' })
  return tools.filter(({ name }) => name)
}

/** Listens on the transport, because a client has room for one handler only, and its owner may be using that. */
export async function onListChanged(client: McpClient, listener: () => void): Promise<void> {
  const { transport } = client
  if (!transport) throw new TypeError('mcpTools takes a connected client. Call client.connect(transport) first.')
  const deliver = transport.onmessage
  transport.onmessage = (message, extra) => {
    deliver?.call(transport, message, extra)
    if ((message as { method?: string }).method === 'notifications/tools/list_changed') listener()
  }
  if (is2x(client) && client.getProtocolEra() === 'modern' && client.getServerCapabilities()?.tools?.listChanged) {
    await client.listen({ toolsListChanged: true })
  }
}
