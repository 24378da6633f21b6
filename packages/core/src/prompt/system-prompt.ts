import type { IsolateDriver } from '../driver/seam.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import { discover } from './discovery.ts'

const RULES = `## Code mode
execute_typescript runs a script that calls the tools below. Only what it returns or prints reaches you, so filter and total in the script and return a compact answer. For a single call, use the tool directly if you have it.
Completed calls are not undone when a script fails. To fix it without repeating them, start the new script with \`// @options: {"retry_of": "<runId>"}\`.`

const TYPESCRIPT = `Write the body of an async function: await every call, use Promise.all for independent ones, and return the answer. There are no imports, network or files.
Also there: console.log, text(v), image(v), store(key, v), await load(key), and strings (raw text sent beside the script).`

/** The same tools always give the same bytes. */
export function systemPromptFor(catalogue: Catalogue, drivers: IsolateDriver[]): string {
  const guides = drivers.map(({ dialect }) => dialect?.guide ?? TYPESCRIPT)
  const declarations = catalogue.bindings.map(({ name }) => discover.describe(catalogue, name, drivers[0]?.dialect))
  return [RULES, ...guides, ...declarations].join('\n')
}
