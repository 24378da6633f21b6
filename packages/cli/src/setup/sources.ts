import { listTools, type ToolBinding, type ToolMap } from '@errand/core'
import type { Upstream } from '@errand/mcp/servers'
import type { OpenApiOptions } from '@errand/openapi'
import { Mistake } from '../exit.ts'
import { notice } from '../terminal/streams.ts'
import { govern } from './govern.ts'
import { type NamedTool, nameTool, toolsOf } from './rule.ts'
import type { ToolFacts } from './rules.ts'
import type { Log } from './servers.ts'
import type { Settings } from './settings.ts'
import { loadToolsModule } from './tools-module.ts'

/** Every configured tool, under the rules. */
export interface Sources {
  /** It follows the servers' changes. */
  tools: ToolMap
  factsOf(tool: string): ToolFacts
  servers: Upstream[]
  /** The sources that could not be opened, each with the reason. */
  leftOut: Map<string, string>
  /**
   * Waits for the servers, or until the command is interrupted, and rejects if a guarding rule matches no tool.
   * @param started Ends the wait. By default, each server has answered or failed.
   */
  ready(started?: Promise<unknown>): Promise<void>
  /** Stops the servers that no other `Sources` shares. */
  close(): Promise<void>
}

/** How many `Sources` hold each server. */
const users = new WeakMap<Upstream, number>()

async function loadApis(
  { config, locate, blame }: Settings,
  leftOut: Map<string, string>,
): Promise<[string, ToolMap][]> {
  const loading = Object.entries(config.openapi ?? {}).map(async ([name, { spec, pacing: _, ...options }]) => {
    const { openapiTools } = await import('@errand/openapi')
    const isRemote = typeof spec === 'string' && /^https?:\/\//i.test(spec)
    const source = typeof spec === 'string' && !isRemote && !spec.startsWith('file:') ? locate(spec) : spec
    const onInvalidOperation: OpenApiOptions['onInvalidOperation'] = ({ method, path, reason }) =>
      notice(`${name}: ${method} ${path} is left out, because ${reason}.`)
    const tools = await openapiTools(source, { ...options, onInvalidOperation }).catch((error) => {
      const mistake = blame(error, `openapi.${name}`)
      if (!isRemote) throw mistake
      leftOut.set(name, mistake.message)
      return {}
    })
    return [name, tools] as [string, ToolMap]
  })
  return Promise.all(loading)
}

async function skillSaver({ config: { skills, saveSkills }, locate, blame }: Settings): Promise<ToolBinding[]> {
  if (!saveSkills) return []
  if (!skills) throw blame('It needs a folder to save them in. Set "skills" too.', 'saveSkills')
  const { saveSkill } = (await import('@errand/storage')).folderSkills(locate(skills))
  return listTools({ saveSkill })
}

/** The tools of modules and APIs, which never change. */
async function loadFixedTools(
  settings: Settings,
  servers: Upstream[],
  leftOut: Map<string, string>,
): Promise<NamedTool[]> {
  const { flags, config, locate } = settings
  const files = [config.tools && locate(config.tools), flags.tools].filter((file) => file !== undefined)
  const [modules, apis] = await Promise.all([
    Promise.all([...Array.from(new Set(files), loadToolsModule), skillSaver(settings)]),
    loadApis(settings, leftOut),
  ])
  const taken = new Set<string>()
  for (const name of [...[...modules.flat(), ...servers].map(({ name }) => name), ...apis.map(([name]) => name)]) {
    if (taken.has(name)) throw new Mistake(`Two sources give tools.${name}. Rename one.`)
    taken.add(name)
  }
  return [...modules.flat().map((binding) => nameTool(binding)), ...apis.flatMap(([name, map]) => toolsOf(name, map))]
}

/**
 * Starts the sources, or leaves none running.
 * @param previous Its servers that have not changed are shared, and not started again.
 */
export async function openSources(settings: Settings, log: Log, previous?: Sources): Promise<Sources> {
  const { config, signal } = settings
  const entries = Object.entries({ ...config.servers, ...config.mcpServers })
  const servers = entries.length
    ? (await import('./servers.ts')).startServers(entries, settings, log, previous?.servers ?? [])
    : []
  for (const server of servers) users.set(server, (users.get(server) ?? 0) + 1)
  const release = (): Promise<unknown> =>
    Promise.all(servers.map((server) => users.set(server, (users.get(server) ?? 0) - 1).get(server) || server.close()))
  const interrupted = new Promise<void>((resolve) => signal.addEventListener('abort', () => resolve()))
  const connected = Promise.all(servers.map((server) => server.connect()))
  try {
    const leftOut = new Map(settings.leftOut)
    const fixed = await Promise.race([loadFixedTools(settings, servers, leftOut), interrupted])
    if (!fixed || signal.aborted) throw signal.reason
    if (log !== 'none') for (const [name, reason] of leftOut) notice(`${reason} "${name}" is left out.`)
    const { tools, factsOf, check, stop } = govern(settings, fixed, servers)
    let closing: Promise<unknown> | undefined
    return {
      tools,
      factsOf,
      servers,
      leftOut,
      async ready(started = connected) {
        await Promise.race([started, interrupted])
        if (!signal.aborted) check()
      },
      async close() {
        stop()
        closing ??= release()
        await closing
      },
    }
  } catch (error) {
    await release()
    throw error
  }
}

/** Opens the sources for as long as `use` takes. No child outlives it. */
export async function withSources<T>(
  settings: Settings,
  { log = 'failures' }: { log?: Log },
  use: (sources: Sources) => Promise<T>,
): Promise<T> {
  const sources = await openSources(settings, log)
  try {
    return await use(sources)
  } finally {
    await sources.close()
  }
}
