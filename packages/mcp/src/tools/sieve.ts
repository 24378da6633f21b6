/**
 * Both clients refuse a whole list for one invalid tool. On protocol 2026-07-28 the 2.x client does so even for a request
 * that brings its own result schema, so the only place to take that tool out is the transport.
 */
import type { McpClient, McpToolDefinition } from './client.ts'

/** A tool that its server lists, and that breaks the protocol. */
export interface InvalidTool {
  /** If it has none, its place on its page of the list, as in `#3`. */
  name: string
  reason: string
}

/** Where the clients and the protocols differ in what they take. */
export interface Strictness {
  needsObjectOutput: boolean
  needsObjectProperties: boolean
  canCompile(tool: McpToolDefinition): boolean
}

function propertyFault(tool: McpToolDefinition): string | undefined {
  for (const key of ['inputSchema', 'outputSchema'] as const) {
    const [name] =
      Object.entries(tool[key]?.properties ?? {}).find(([, each]) => !each || typeof each !== 'object') ?? []
    if (name !== undefined) return `${key}.properties.${name}: this client takes only an object as a schema`
  }
  return undefined
}

/** Runs `read` while each list of tools that arrives loses its invalid ones. */
export async function withSieve<T>(
  transport: NonNullable<McpClient['transport']>,
  strictness: Strictness,
  onInvalid: (tool: InvalidTool) => void,
  read: () => Promise<T>,
): Promise<T> {
  // Loaded only now, so that a user of the 1.x client does not pay for it while all is well.
  const { specTypeSchemas } = await import('@modelcontextprotocol/client')

  function faultOf(tool: McpToolDefinition): string | undefined {
    const check = (value: unknown) => specTypeSchemas.Tool['~standard'].validate(value).issues?.[0]
    const issue = check(tool)
    if (issue) return [issue.path?.join('.'), issue.message].filter(Boolean).join(': ')
    // Before 2026-07-28 an output schema has the shape of an input schema.
    const output =
      strictness.needsObjectOutput && tool.outputSchema && check({ ...tool, inputSchema: tool.outputSchema })
    if (output) return `outputSchema.${output.path?.slice(1).join('.')}: ${output.message}`
    return strictness.needsObjectProperties ? propertyFault(tool) : undefined
  }

  function sift(tool: McpToolDefinition, index: number): McpToolDefinition[] {
    const reason = faultOf(tool)
    // A schema that the client cannot compile is no reason to lose the tool.
    if (!reason) return [strictness.canCompile(tool) ? tool : { ...tool, outputSchema: undefined }]
    onInvalid({ name: (typeof tool?.name === 'string' && tool.name) || `#${index + 1}`, reason })
    return []
  }

  let isOn = true
  const deliver = transport.onmessage
  const sieve: typeof deliver = (message, extra) => {
    const { result } = message as { result?: { tools?: unknown; content?: unknown } }
    if (isOn && Array.isArray(result?.tools) && !result.content) result.tools = result.tools.flatMap(sift)
    deliver?.call(transport, message, extra)
  }
  transport.onmessage = sieve
  try {
    return await read()
  } finally {
    isOn = false
    // Another listener may have wrapped this one since.
    if (transport.onmessage === sieve) transport.onmessage = deliver
  }
}

export const describeInvalid = ({ name, reason }: InvalidTool, server = 'The MCP server'): string =>
  `${server} lists an invalid tool, ${JSON.stringify(name)}, which is left out (${reason}).`
