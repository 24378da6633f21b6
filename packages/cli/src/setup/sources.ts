import { listTools, REVISION, type ToolBinding, type ToolMap } from '@errand/core'
import type { Upstream } from '@errand/mcp/servers'
import type { ServerConfig } from '../config/schema.ts'
import { Mistake } from '../exit.ts'
import { notice } from '../terminal/streams.ts'
import { Rules } from './rules.ts'
import type { Settings } from './settings.ts'
import { loadToolsModule } from './tools-module.ts'

/** Every configured tool, under the rules. */
export interface Sources {
  /** It follows the servers' changes. */
  tools: ToolMap
  servers: Upstream[]
  /** Resolves when each server has answered or failed, or the command is interrupted. */
  ready: Promise<void>
}

function rulesOf({ config, flags }: Settings, servers: [string, ServerConfig][]): Rules {
  const perServer = (key: 'autoApprove' | 'alwaysAllow' | 'disabledTools'): string[] =>
    servers.flatMap(([name, server]) => (server[key] ?? []).map((tool) => `${name}.${tool}`))
  const { allow, deny = [], approval: { always = [], never = [] } = {} } = config
  return new Rules({
    allow,
    deny: [...deny, ...perServer('disabledTools')],
    always,
    never: [...never, ...(flags.approve ?? []), ...perServer('autoApprove'), ...perServer('alwaysAllow')],
  })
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

async function gather(settings: Settings, rules: Rules, servers: Upstream[]): Promise<ToolMap> {
  const { flags, config, locate } = settings
  const files = [config.tools && locate(config.tools), flags.tools].filter((file) => file !== undefined)
  const [modules, apis] = await Promise.all([
    Promise.all([...Array.from(new Set(files), loadToolsModule), skillSaver(settings)]),
    loadApis(settings),
  ])

  const tools: ToolMap = Object.create(null)
  const define = (name: string, get: () => unknown): void => {
    if (name in tools) throw new Mistake(`Two sources give tools.${name}. Rename one.`)
    Object.defineProperty(tools, name, { get, enumerable: true })
  }
  for (const [name, policy] of modules.flatMap((each) => Object.entries(rules.apply(each)))) define(name, () => policy)
  for (const [name, map] of apis) {
    const governed = rules.apply(listTools(map), `${name}.`)
    define(name, () => governed)
  }
  for (const { name, tools: map } of servers) define(name, () => rules.apply(listTools(map), `${name}.`))
  return Object.defineProperty(tools, REVISION, {
    get: () => servers.reduce((sum, server) => sum + server.tools[REVISION], 0),
  })
}

function warnOfUnusedRules(rules: Rules, servers: Upstream[]): void {
  for (const { name, tools } of servers) rules.apply(listTools(tools), `${name}.`)
  const absent = servers.filter(({ state }) => state !== 'up')
  for (const pattern of rules.unused()) {
    if (!absent.some(({ name }) => pattern.includes(name))) notice(`The rule "${pattern}" matches no tool.`)
  }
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
    const rules = rulesOf(settings, entries)
    const tools = await Promise.race([gather(settings, rules, servers), interrupted])
    if (!tools || signal.aborted) throw signal.reason
    const ready = Promise.race([connected.then(() => warnOfUnusedRules(rules, servers)), interrupted])
    return await use({ tools, servers, ready })
  } finally {
    await closeAll()
  }
}
