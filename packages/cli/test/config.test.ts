import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { BIN, errand, file, folder, reference, runJson, SHOP } from './fixtures/errand.ts'

const fs = reference('filesystem', folder)

describe.concurrent('the config file', () => {
  test('loads as people save it, and gives a child only its own variables', async () => {
    const { command, args } = reference('everything', 'stdio')
    const text = `\uFEFF// My servers
      { "globalShortcut": "", "mcpServers": {
        "demo": { "command": "\${NODE}", "args": ${JSON.stringify(args)}, /* twice */
          "env": { "A": "\${env:SECRET}!", "B": "\${UNSET:-http://b}", "C": "$\${C}", }, },
        "off": { "disabled": true, "command": "\${UNSET}" },
      }, }`.replaceAll('\n', '\r\n')
    const script = 'const { A, B, C, SECRET } = await tools.demo.getEnv() as any; return { A, B, C, SECRET }'
    const { stdout, stderr } = await errand(['run', '-c', file(text)], script, { NODE: command, SECRET: '"s"' })
    expect(JSON.parse(stdout), stderr).toEqual({ A: '"s"!', B: 'http://b', C: '${C}' })
  })

  test('turns reading ahead on', async () => {
    const execute = 'execute: ({ id }) => new Promise((resolve) => setTimeout(resolve, 100, id))'
    const tools = file(
      `export default { slow: { readOnly: true, inputSchema: { type: 'object' }, ${execute} } }`,
      'slow.mjs',
    )
    const script = 'let sum = 0; for (let id = 1; id <= 30; id++) sum += await tools.slow({ id }); return sum'
    const { result, calls } = await runJson(script, '-c', file({ tools, readAhead: true }))
    expect([result, calls.length]).toEqual([465, 30])
    expect(calls.some(({ scoutId }) => scoutId)).toBe(true)
  })

  test.for([
    ['', ':1:1: The file is not valid JSON: it is empty'],
    ['{\n "a": 1\n "b": 2 }', ':3:2: The file is not valid JSON: comma expected'],
    ['[]', 'The file must be an object, not a list'],
    [
      '{ "mcpServers": {\n"a": { "command": "a", "args": ["b", 2] } } }',
      ':2:38: mcpServers.a.args[1] must be a string',
    ],
    ['{ "mcpServers": { "a": {} } }', 'mcpServers.a needs a "command" or a "url"'],
    ['{ "mcpServers": { "a": { "url": "localhost:1" } } }', 'mcpServers.a.url must be an http or https URL'],
    ['{ "deny": ["${ERRAND_UNSET}"] }', 'deny[0] uses the environment variable ERRAND_UNSET'],
    ['{ "mcpServers": { "a": { "url": "${ERRAND_UNSET}", "header": {} } } }', 'a.header is not a setting'],
    ['```json\r\n{}\r\n```\r\n', ':1:1: The file has a Markdown fence'],
    ['Paste this:\n~~~\n{}\n~~~', ':2:1: The file has a Markdown fence'],
    [
      '{ "servers": { "a": { "url": "http://localhost", "headers": { "K": "sk-…" } } } }',
      'a.headers.K has a character that is not Latin-1',
    ],
    ['{ "openapi": { "a": { "spec": "b", "headers": { "K": "a\\nb" } } } }', 'a.headers.K has a line break'],
    ['{ "openapi": { "a": { "spec": "b", "headers": { "K:": "a" } } } }', 'is not a name that a header can have'],
    ['{ "prompt": { "maxTokens": 5 } }', 'prompt.maxTokens must be 100 or more'],
    ['{ "denny": [] }', 'denny is not a setting. There are: mcpServers,'],
    ['{ "deny": ["a"], "deny": [] }', 'deny is given twice'],
    ['{ "openapi": { "a": {} } }', 'openapi.a.spec must be the path or URL'],
    ['{ "openapi": { "a": { "spec": "none.yaml" } } }', 'openapi.a: The spec at'],
    [
      '{ "servers": { "a": { "command": "a" } }, "openapi": { "a": { "spec": "b" } } }',
      'openapi.a has the name of another',
    ],
    ['{ "limits": { "maxCalls": -1 } }', 'limits.maxCalls must be a whole number'],
    ['{ "limits": { "maxCals": 1 } }', 'limits.maxCals is not a limit'],
  ])('%j is refused', async ([text, message]) => {
    const config = file(text)
    const { code, stderr } = await errand(['run', '--no-check', '--config', config], 'return 1')
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)])
    expect(stderr).toContain(config)
  })

  test('rules hide tools and decide what needs approval, by either name', async () => {
    const config = file({
      mcpServers: { fs: { ...fs, autoApprove: ['create_directory'], disabledTools: ['edit_file'] } },
      tools: SHOP,
      allow: ['fs', 'orders.get'],
      deny: ['move_file', 'fs.list*', 'fs.chmod?'],
      approval: { never: ['fs.writeFile', 'orders.get'], always: ['tools.orders.*'] },
    })
    const script = `
      const tried = (call) => call.then(() => 'ok', (error) => error.name), path = strings.folder + '/ruled'
      return [
        await tried(tools.fs.createDirectory({ path })), await tried(tools.fs.writeFile({ path: path + '/a', content: 'b' })),
        await tried(tools.orders.get({ id: 1 })),
        ...await Promise.all([tools.fs.moveFile, tools.fs.move_file, tools.fs.editFile, tools.fs.listDirectory, tools.fail].map((tool) => tried(tool({})))),
        (await sdk.list()).some(({ name }) => /move|list|refund/.test(name)),
      ]`
    const { result, stderr } = await runJson(script, '-c', config, '--string', `folder=${folder}`)
    expect(result).toEqual(['ok', 'ok', 'ApprovalRequired', ...Array(5).fill('ToolNotFound'), false])
    expect(readFileSync(join(folder, 'ruled/a'), 'utf8')).toBe('b')
    expect(stderr).not.toContain('matches no tool')
  })

  test('an OpenAPI spec is found beside the file, and its headers are sent', async ({ onTestFinished }) => {
    const api = createServer(({ url, headers }, response) => {
      response.setHeader('content-type', 'application/json').end(JSON.stringify([url, headers['x-key'] === 'secret']))
    })
    await once(api.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void api.close())
    const get = { operationId: 'list_pets', tags: ['pets'], responses: { 200: { description: '' } } }
    file({ openapi: '3.1.0', paths: { '/pets': { get } } }, 'api/spec.json')
    const baseUrl = `http://127.0.0.1:${(api.address() as any).port}`
    const config = file(
      { openapi: { zoo: { spec: 'spec.json', baseUrl, headers: { 'x-key': 'secret' } } } },
      'api/c.json',
    )
    expect((await runJson('return tools.zoo.pets.listPets()', '-c', config)).result).toEqual(['/pets', true])
  })

  test('limits apply, and a server that fails is named while the others work', async () => {
    const config = file({ mcpServers: { fs, broken: { command: join(folder, 'none') } }, limits: { maxCalls: 1 } })
    const run = await runJson('for (;;) await tools.fs.listAllowedDirectories()', '-c', config)
    expect(run).toMatchObject({ error: { code: 'LIMIT_EXCEEDED' }, calls: [{ status: 'ok' }] })
    expect(run.stderr).toContain('"broken" could not be started')
  })

  test('an unset variable costs only its source', async () => {
    const config = file({
      mcpServers: { fs, web: { url: '${ERRAND_UNSET}' } },
      openapi: { api: { spec: 'none.json', headers: { key: '${ERRAND_UNSET}' } } },
      deny: ['web.write', 'read_files'],
    })
    const run = await runJson('return tools.fs.listAllowedDirectories()', '-c', config)
    expect(run.status).toBe('completed')
    expect(run.stderr).toMatch(
      /web.url uses the environment variable ERRAND_UNSET.*"web" is left out.\n.*"api" is left out/,
    )
  })

  test('a file that lists the gateway itself starts no endless chain', async () => {
    const path = join(folder, 'self.json')
    file({ mcpServers: { errand: { command: process.execPath, args: [BIN, 'serve', '-c', path] } } }, 'self.json')
    expect((await runJson('return 1', '-c', path)).stderr).toContain('a config file of its own')
  })

  test('a store keeps sessions, and a folder skills, from one run to the next', async () => {
    const config = file({ store: 'runs.db', skills: 'skills', saveSkills: true }, 'kept/c.json')
    const skill = {
      name: 'double',
      description: 'Doubles.',
      inputSchema: { type: 'object' },
      source: 'return input.n * 2',
    }
    const flags = ['-c', config, '--session', 'mine', '--approve', 'saveSkill']
    expect(await runJson(`await tools.saveSkill(${JSON.stringify(skill)}); store('n', 21)`, ...flags)).toMatchObject({
      status: 'completed',
    })
    expect((await runJson(`return skill_double({ n: await load('n') })`, ...flags)).result).toBe(42)
    expect(existsSync(join(folder, 'kept/runs.db'))).toBe(true)
  })

  test("the manual's example is valid", async () => {
    const manual = readFileSync(join(import.meta.dirname, '../../../docs/cli.md'), 'utf8')
    // An unknown key is reported together with all other mistakes, and stops the servers from starting.
    const example = /```jsonc\n([\s\S]*?)```/.exec(manual)[1].replace('{', '{ "probe": 1,')
    const { stderr } = await errand(['tools', '-c', file(example)], '', { TRACKER_TOKEN: 'a', BILLING_KEY: 'b' })
    expect(stderr.trim().split('\n')).toEqual([
      expect.stringContaining('probe is not a setting'),
      expect.stringContaining('errand import'),
    ])
  })
})
