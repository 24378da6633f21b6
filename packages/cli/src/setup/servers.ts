import { realpathSync } from 'node:fs'
import { delimiter } from 'node:path'
import { type ServerEntry, Upstream } from '@errand/mcp/servers'
import type { ServerConfig } from '../config/schema.ts'
import { notice } from '../terminal/streams.ts'
import type { Settings } from './settings.ts'

/** The config files of the gateways above this process. */
const ANCESTORS = 'ERRAND_PARENT_CONFIGS'

function entryOf(server: ServerConfig, { locate }: Settings, ancestors: string): ServerEntry {
  const { command, args, env, cwd, url, headers, type } = server
  if (!url)
    return { command: command as string, args, env: { ...env, [ANCESTORS]: ancestors }, cwd: cwd && locate(cwd) }
  const isSse = type ? type === 'sse' : new URL(url).pathname.endsWith('/sse')
  return { url, headers, type: isSse ? 'sse' : 'http' }
}

/** Starts each server, without waiting for it. */
export function startServers(servers: [string, ServerConfig][], settings: Settings, withLogs: boolean): Upstream[] {
  const file = realpathSync(settings.flags.config as string)
  const above = process.env[ANCESTORS]
  // A client's own file may list the gateway beside the servers, and each gateway would then start another.
  if (`${delimiter}${above}${delimiter}`.includes(`${delimiter}${file}${delimiter}`)) {
    throw settings.blame('It lists this very command as a server. Give the gateway a config file of its own.')
  }
  const ancestors = above ? above + delimiter + file : file
  return servers.map(
    ([name, server]) =>
      new Upstream(name, entryOf(server, settings, ancestors), {
        onNotice: notice,
        onStderr: withLogs ? (line) => notice(`[${name}] ${line}`) : undefined,
      }),
  )
}
