import { statSync } from 'node:fs'
import { isAbsolute, resolve } from 'node:path'
import type { OAuthSettings } from '../sign-in/sign-in.ts'

interface SharedEntry {
  /** Whether it gets the roots of the gateway's client. By default it does, unless its `args` name a folder. */
  roots?: boolean
}

export interface StdioServerEntry extends SharedEntry {
  command: string
  args?: string[]
  /** Beside these, the child gets only the few variables that any program needs, such as `PATH` and `HOME`. */
  env?: Record<string, string>
  cwd?: string
}

export interface HttpServerEntry extends SharedEntry {
  url: string
  headers?: Record<string, string>
  /** Streamable HTTP by default. */
  type?: 'http' | 'sse'
  oauth?: OAuthSettings
}

/** One entry of an `mcpServers` block. */
export type ServerEntry = StdioServerEntry | HttpServerEntry

/** A path that leads nowhere may be a folder that is yet to be made, or one within a container. */
function mayBeFolder(word: string, cwd = ''): boolean {
  try {
    return word !== '' && statSync(resolve(cwd, word)).isDirectory()
  } catch {
    return isAbsolute(word) || /^(?:~|\.\.?[\\/]|file:)/.test(word)
  }
}

/** A server such as the filesystem server takes roots in place of the folders that it was given, and could then reach more. */
export function takesRoots(entry: ServerEntry): boolean {
  if (entry.roots !== undefined || !('command' in entry)) return entry.roots ?? true
  const words = (entry.args ?? []).flatMap((arg) => [arg, ...arg.split(/[\s,=]+/)])
  return !words.some((word) => mayBeFolder(word, entry.cwd))
}

/** A header that HTTP cannot carry would otherwise look like an outage, and its value would be in the log. */
export function checkHeaders(name: string, entry: ServerEntry): void {
  for (const header of Object.entries(('url' in entry && entry.headers) || {})) {
    try {
      new Headers([header])
    } catch {
      throw new TypeError(
        `The header ${JSON.stringify(header[0])} of the MCP server "${name}" cannot be sent. A name takes no spaces, and a value only Latin-1 on one line.`,
      )
    }
  }
}
