import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { listTools, type ToolBinding, type Tools } from '@errand/core'
import { Mistake, messageOf } from '../exit.ts'

type Exports = Record<string, unknown>

const isTool = (value: unknown): boolean => {
  const { execute, tool } = (value ?? {}) as { execute?: unknown; tool?: { execute?: unknown } }
  return typeof (execute ?? tool?.execute) === 'function'
}

const holdsTools = (value: unknown): boolean =>
  isTool(value) || (typeof value === 'object' && !!value && !Array.isArray(value) && Object.values(value).some(isTool))

/** A `tools` export, else the default export, else each named export that is a tool or a map of them. */
function toolsIn({ default: main, ...named }: Exports): unknown {
  const tools = named.tools ?? main
  if (tools !== undefined) return isTool(tools) ? [tools] : tools
  const found = Object.entries(named).filter(([, value]) => holdsTools(value))
  return found.length ? Object.fromEntries(found) : undefined
}

async function importModule(file: string): Promise<Exports> {
  if (!existsSync(file)) throw new Error('there is no such file.')
  try {
    return await import(pathToFileURL(resolve(file)).href)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_UNKNOWN_FILE_EXTENSION' || !/\.[cm]?ts$/.test(file)) throw error
    throw new Error(`Node ${process.versions.node} cannot import TypeScript. Use Node 22.18 or later, or a .js module.`)
  }
}

export async function loadToolsModule(file: string): Promise<ToolBinding[]> {
  try {
    const tools = await toolsIn(await importModule(file))
    if (typeof tools === 'object' && tools) return listTools(tools as Tools)
    throw new Error('it exports no tools. Export an array or a map of them, as the default or as "tools".')
  } catch (error) {
    throw new Mistake(`Cannot load the tools in ${file}: ${messageOf(error)}`)
  }
}
