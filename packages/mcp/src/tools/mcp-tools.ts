import { type AnyTool, REVISION } from '@errand/core'
import { callTool, listAllTools, type McpClient, onListChanged } from './client.ts'
import { scriptNames } from './names.ts'
import { describeInvalid, type InvalidTool } from './sieve.ts'
import { type McpToolsOptions, type Send, toTool } from './tool.ts'

/** A server's tools by their names in camel case. It changes in place when the server's list does. */
export type McpToolMap = Record<string, AnyTool> & { [REVISION]: number }

export const createToolMap = (): McpToolMap =>
  Object.defineProperty(Object.create(null), REVISION, { value: 0, writable: true })

/** Fills a map with a client's tools, whose calls go to `send`, and keeps it filled. */
export async function follow(client: McpClient, map: McpToolMap, send: Send, options: McpToolsOptions): Promise<void> {
  let reading: Promise<void> = Promise.resolve()
  let isQueued = false

  // A call that changed the list waits for the new one, so that the next script has it.
  const sendAndSettle: Send = async (...args) => {
    const result = await send(...args)
    await reading
    return result
  }

  const { onInvalidTool = (tool) => console.warn(describeInvalid(tool)) } = options
  const reported = new Set<string>()
  function reportOnce(tool: InvalidTool): void {
    if (!reported.has(describeInvalid(tool))) onInvalidTool(tool)
    reported.add(describeInvalid(tool))
  }

  async function read(): Promise<void> {
    isQueued = false
    // A plain call to a tool that must run as a task always fails.
    const definitions = (await listAllTools(client, reportOnce)).filter(
      ({ execution }) => execution?.taskSupport !== 'required',
    )
    const names = scriptNames(definitions.map(({ name }) => name))
    const tools = definitions.map((definition, index) => [names[index], toTool(definition, sendAndSettle, options)])
    for (const name of Object.keys(map)) delete map[name]
    Object.assign(map, Object.fromEntries(tools))
    map[REVISION]++
  }

  let hasBegun = false
  await onListChanged(client, () => {
    if (isQueued || !hasBegun) return
    isQueued = true
    reading = reading
      .then(read)
      .then(options.onChange)
      .catch((error) => options.onError?.(error))
  })
  hasBegun = true
  const first = read()
  reading = first.catch(() => {})
  await first
}

/**
 * An MCP server's tools, for `createCodeMode`. Pass the map itself, alone or under a name: a spread copy of it does not
 * follow the server's changes.
 */
export async function mcpTools(client: McpClient, options: McpToolsOptions = {}): Promise<McpToolMap> {
  const map = createToolMap()
  await follow(client, map, (...args) => callTool(client, ...args), options)
  return map
}
