import { createRequire } from 'node:module'
import { createCodeMode, generateTypeStubs, toolsToBindings } from '@errand/core'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
import { beforeAll, expect, test } from 'vitest'
import { resultOf } from '../schemas/calling.ts'
import { compile } from '../schemas/compiler.ts'
import { driver } from '../setup.ts'

const tools: any = {}

/** Only the lists are read. No tool of a server is called. */
async function toolsOf(server: string, ...args: string[]) {
  const entry = createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${server}/dist/index.js`)
  const client = new Client({ name: 'test', version: '1' })
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [entry, ...args], stderr: 'ignore' }),
  )
  const { tools: listed } = await client.listTools().finally(() => client.close())
  const entries = listed.map(({ name, description, inputSchema, outputSchema, annotations }) => [
    name.replace(/[-_](.)/g, (_, letter) => letter.toUpperCase()),
    { description, inputSchema, outputSchema, readOnly: annotations?.readOnlyHint, execute() {} },
  ])
  tools[server] = Object.fromEntries(entries)
}

beforeAll(
  () => Promise.all([toolsOf('filesystem', import.meta.dirname), toolsOf('memory'), toolsOf('everything')]),
  120_000,
)

test('three real servers fit in 3,800 tokens, with nothing lost', () => {
  const { systemPrompt, tool } = createCodeMode({ driver, tools })
  expect((systemPrompt + tool.description).length / 4).toBeLessThan(3800)
  expect(Object.keys(toolsToBindings(tools)).length).toBeGreaterThanOrEqual(34)
  JSON.stringify(tools, (key, value) => {
    if (key === 'description' && typeof value === 'string') {
      expect(systemPrompt).toContain(value.replace(/\s+/g, ' ').replaceAll('*/', '*\\/'))
    }
    if (key === 'properties')
      for (const name of Object.keys(value)) expect(systemPrompt).toMatch(RegExp(`${name}\\??: `))
    if (key === 'enum') for (const option of value) expect(systemPrompt).toContain(JSON.stringify(option))
    if (key === 'default') expect(systemPrompt).toContain(`default ${JSON.stringify(value)}`)
    return value
  })
})

test('their declarations compile, in the prompt and as stubs', () => {
  const declared = /Tools:\n```typescript\n(.*?)```/s.exec(
    createCodeMode({ driver, tools }).systemPrompt,
  )?.[1] as string
  const asFunctions = declared.replace(/^tools\.(\w+)\./gm, 'declare function $1_')
  expect(compile([asFunctions, generateTypeStubs(toolsToBindings(tools))])).toEqual([[], []])
})

test('the example runs', async () => {
  const example = /Example:\n(```.*```)/s.exec(createCodeMode({ driver, tools }).systemPrompt)?.[1] as string
  expect(await resultOf(tools, example, { practice: true })).toEqual({ count: 1 })
})

test.for([
  ['rename a file', 'filesystem.moveFile'],
  ['read_text_file', 'filesystem.readTextFile'],
  ['deleting an entity', 'memory.deleteEntities'],
  ['remove relations', 'memory.deleteRelations'],
  ['sum two numbers', 'everything.getSum'],
  ['enviroment variables', 'everything.getEnv'],
  ['make a new directory', 'filesystem.createDirectory'],
  ['tools.memory.openNodes', 'memory.openNodes'],
])('a search for "%s" finds %s first', async ([query, name]) => {
  expect(await resultOf(tools, `return (await sdk.search(${JSON.stringify(query)}))[0].name`)).toBe(name)
})
