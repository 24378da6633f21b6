/** Requests to a server, through a client of either SDK. Each result comes back as it was sent, for Errand to read. */
import type { ToolResult } from '../replies/data.ts'
import type { McpToolDefinition } from '../replies/definitions.ts'
import { isRpcError, statusOf } from '../replies/failures.ts'
import { withoutNulls } from '../replies/nulls.ts'
import { tidyResult } from '../replies/tool-result.ts'

/** A connected `Client` of `@modelcontextprotocol/sdk` 1.x or `@modelcontextprotocol/client` 2.x. */
export interface McpClient {
  request(...args: never[]): Promise<unknown>
  getServerCapabilities(): { tools?: { listChanged?: boolean }; resources?: object; prompts?: object } | undefined
  getInstructions(): string | undefined
  fallbackNotificationHandler?(notification: never): Promise<void>
  readonly transport?: object
}

/** A 2.x client on protocol 2026-07-28. */
interface ModernClient extends McpClient {
  getProtocolEra(): string | undefined
  callTool(params: object, options: object): Promise<unknown>
  listen(filter: { toolsListChanged: boolean }): Promise<unknown>
  acceptResultType(method: string, resultType: string): () => void
}

export interface RequestOptions {
  signal?: AbortSignal
  timeout?: number
  onprogress?(progress: { progress: number; total?: number; message?: string }): void
}

const MAX_PAGES = 10_000
const UNDECLARED_TIMEOUT_MS = 5000

/** A result schema that takes anything, in the forms that the two clients read. */
export const AS_SENT = {
  '~standard': { version: 1 as const, vendor: 'errand', validate: (value: unknown) => ({ value }) },
  safeParse: (data: unknown) => ({ success: true, data }),
  parse: (data: unknown) => data,
}

const isModern = (client: McpClient): client is ModernClient =>
  (client as Partial<ModernClient>).getProtocolEra?.() === 'modern'

const send = (client: McpClient, method: string, params?: object, options?: RequestOptions): Promise<unknown> =>
  client.request(...([{ method, params }, AS_SENT, options] as never[]))

export const request = async (...args: Parameters<typeof send>): Promise<Record<string, unknown>> =>
  withoutNulls((await send(...args)) as Record<string, unknown>)

export async function callTool(
  client: McpClient,
  tool: McpToolDefinition,
  input: unknown,
  options: RequestOptions,
): Promise<ToolResult> {
  const params = { name: tool.name, arguments: input }
  if (!isModern(client)) return tidyResult(await send(client, 'tools/call', params, options))
  // On this protocol some arguments are sent as headers too. Given no output schema, the client enforces none.
  const toolDefinition = { ...tool, outputSchema: undefined }
  return tidyResult(await client.callTool(params, { ...options, toolDefinition }))
}

/** On protocol 2026-07-28 the client refuses a whole page for one flaw, unless it is told to let such pages through. */
async function readPage(client: McpClient, method: string, cursor?: unknown, options?: RequestOptions) {
  const read = () => request(client, method, cursor === undefined ? undefined : { cursor }, options)
  return read().catch((error) => {
    if (!isModern(client) || error.code !== 'INVALID_RESULT') throw error
    const withdraw = client.acceptResultType(method, 'complete')
    return read().finally(withdraw)
  })
}

/** The items under `key` on every page of a list, each once. */
export async function listAll(
  client: McpClient,
  method: string,
  key: string,
  options?: RequestOptions,
): Promise<unknown[]> {
  const items = new Map<string, unknown>()
  const cursors = new Set<unknown>()
  let cursor: unknown
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const page = await readPage(client, method, cursor, options).catch((error) => {
      // An empty cursor is a cursor, but some servers mean the end by it, and refuse it or start again.
      if (cursor !== '' || !(isRpcError(error) || statusOf(error) === 400)) throw error
      return {} as Record<string, unknown>
    })
    const before = items.size
    for (const item of [page[key] ?? []].flat()) items.set(JSON.stringify(item), item)
    cursor = page.nextCursor
    if (cursor === undefined || (cursors.has(cursor) && items.size === before)) return [...items.values()]
    cursors.add(cursor)
  }
  throw new Error(`The MCP server's list of ${key} had not ended after ${MAX_PAGES} pages.`)
}

/** A server that declares nothing to offer has most likely forgotten to declare its tools. */
export async function listTools(client: McpClient): Promise<unknown[]> {
  const { tools, resources, prompts } = client.getServerCapabilities() ?? {}
  if (tools) return listAll(client, 'tools/list', 'tools')
  if (resources || prompts) return []
  return listAll(client, 'tools/list', 'tools', { timeout: UNDECLARED_TIMEOUT_MS }).catch(() => [])
}

/** Takes none of the client's handlers from its owner, and so hears nothing if the owner handles this notification. */
export async function onListChanged(client: McpClient, listener: () => void): Promise<void> {
  const next = client.fallbackNotificationHandler
  client.fallbackNotificationHandler = async (notification) => {
    if ((notification as { method: string }).method === 'notifications/tools/list_changed') listener()
    await next?.call(client, notification)
  }
  if (isModern(client) && client.getServerCapabilities()?.tools?.listChanged) {
    // A server that refuses to tell of changes still has its tools.
    await client.listen({ toolsListChanged: true }).catch(() => {})
  }
}
