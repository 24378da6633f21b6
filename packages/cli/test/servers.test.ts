import { dirname } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { BIN, connect, errand, file, KINDS, odd, reference, runJson, STATE } from './fixtures/errand.ts'

async function serve(config, roots?) {
  const entry = { command: process.execPath, args: [BIN, 'serve', '--config', file(config)], env: STATE }
  const client = await connect(KINDS[0], entry, undefined, roots)
  onTestFinished(() => client.close())
  return client
}

test("the client's roots, and changes to them, reach only a server that is given them", async () => {
  const [given, first, second] = ['given', 'first', 'second'].map((name) => dirname(file('', `${name}/a`)))
  let root = first
  const files = reference('filesystem', given)
  const client = await serve({ mcpServers: { files: { ...files, roots: true }, kept: files } }, () => [
    { uri: pathToFileURL(root).href },
  ])
  const allowed = async (name) => (await client.run(`return tools.${name}.listAllowedDirectories()`)).text
  await expect.poll(() => allowed('files')).toContain(first)
  root = second
  await client.sendRootsListChanged()
  await expect.poll(() => allowed('files')).toContain(second)
  expect(await allowed('kept')).toContain(given)
  const read = await client.run('return tools.kept.readTextFile({ path: strings.path })', {
    strings: { path: `${second}/a` },
  })
  expect(read.text).toContain('Access denied')
})

test("a server's instructions reach the model, and a client with no roots changes no server's folders", async () => {
  const given = dirname(file('', 'given/a'))
  const client = await serve({
    mcpServers: { demo: reference('everything', 'stdio'), files: { ...reference('filesystem', given), roots: true } },
  })
  expect((await client.call('describe_sdk', { name: 'demo' })).text).toContain('Everything Server')
  expect((await client.run('return tools.files.listAllowedDirectories()')).text).toContain(given)
})

test.each([
  [{}, 'entities'],
  [{ deny: ['memory.delete*'] }, 'entities'],
  [{ deny: ['memory.readGraph'] }, 'ApprovalRequired'],
  [{ deny: ['memory.readGraph'], approval: { never: ['memory.readResource'] } }, 'entities'],
])('a resource is no way round a rule on a read (%j)', async (rules, outcome) => {
  const config = file({ mcpServers: { memory: reference('memory') }, ...rules })
  const script = `return tools.memory.readResource({ uri: 'memory://knowledge-graph' })`
  expect(JSON.stringify(await runJson(script, '--config', config))).toContain(outcome)
})

test('a server that is down is an outage to a checked script, in the gateway and in errand run', async () => {
  const config = { mcpServers: { prod: odd(), staging: { command: 'false' } } }
  const script = 'await tools.staging.state()'
  const outage = 'ApiOutage: The MCP server "staging" is not running'
  const { text } = await (await serve(config)).run(script)
  expect(text).toContain(outage)
  expect(text).not.toContain('prod')
  expect((await errand(['run', '--config', file(config)], script)).stderr).toContain(outage)
})
