import { listTools, type ToolBinding, type ToolMap } from '@errand/core'
import type { Upstream } from '@errand/mcp/servers'
import { Mistake } from '../exit.ts'
import { notice } from '../terminal/streams.ts'
import { govern } from './govern.ts'
import { type NamedTool, nameTool, toolsOf } from './rule.ts'
import type { Settings } from './settings.ts'
import { loadToolsModule } from './tools-module.ts'

/** Every configured tool, under the rules. */
export interface Sources {
  /** It follows the servers' changes. */
  tools: ToolMap
  servers: Upstream[]
  /**
   * Waits for the servers, or until the command is interrupted, and rejects if a guarding rule looks misspelt.
   * @param started Ends the wait. By default, each server has answered or failed.
   */
  ready(started?: Promise<unknown>): Promise<void>
}

async function loadApis({ config, locate, blame }: Settings): Promise<[string, ToolMap][]> {
  const loading = Object.entries(config.openapi ?? {}).map(async ([name, { spec, ...options }]) => {
    const { openapiTools } = await import('@errand/openapi')
    const isRemote = typeof spec === 'string' && /^https?:\/\//i.test(spec)
    const source = typeof spec === 'string' && !isRemote && !spec.startsWith('file:') ? locate(spec) : spec
    const tools = await openapiTools(source, options).catch((error) => {
      const mistake = blame(error, `openapi.${name}`)
      if (!isRemote) throw mistake
      notice(`${mistake.message} Its tools are left out.`)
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
async function loadFixedTools(settings: Settings, servers: Upstream[]): Promise<NamedTool[]> {
  const { flags, config, locate } = settings
  const files = [config.tools && locate(config.tools), flags.tools].filter((file) => file !== undefined)
  const [modules, apis] = await Promise.all([
    Promise.all([...Array.from(new Set(files), loadToolsModule), skillSaver(settings)]),
    loadApis(settings),
  ])
  const taken = new Set<string>()
  for (const name of [...[...modules.flat(), ...servers].map(({ name }) => name), ...apis.map(([name]) => name)]) {
    if (taken.has(name)) throw new Mistake(`Two sources give tools.${name}. Rename one.`)
    taken.add(name)
  }
  return [...modules.flat().map((binding) => nameTool(binding)), ...apis.flatMap(([name, map]) => toolsOf(name, map))]
}

/** Opens the sources for as long as `use` takes. No child outlives it. */
export async function withSources<T>(
  settings: Settings,
  { withLogs = false }: { withLogs?: boolean },
  use: (sources: Sources) => Promise<T>,
): Promise<T> {
  const { config, signal } = settings
  const entries = Object.entries({ ...config.servers, ...config.mcpServers })
  const servers = entries.length ? (await import('./servers.ts')).startServers(entries, settings, withLogs) : []
  const closeAll = (): Promise<unknown> => Promise.all(servers.map((server) => server.close()))
  const interrupted = new Promise<void>((resolve) => signal.addEventListener('abort', () => resolve()))
  const connected = Promise.all(servers.map((server) => server.connect()))
  try {
    const fixed = await Promise.race([loadFixedTools(settings, servers), interrupted])
    if (!fixed || signal.aborted) throw signal.reason
    const { tools, check } = govern(settings, fixed, servers)
    const ready: Sources['ready'] = async (started = connected) => {
      await Promise.race([started, interrupted])
      if (!signal.aborted) check()
    }
    return await use({ tools, servers, ready })
  } finally {
    await closeAll()
  }
}
