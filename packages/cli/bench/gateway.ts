/** What `errand serve` adds to a call of a real MCP server, over stdio. Each answer is checked, and no script repeats. */
import assert from 'node:assert'
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { ERRAND, time } from './figures.ts'

const CHAIN = 100
const require = createRequire(import.meta.url)
const folder = realpathSync(mkdtempSync(join(tmpdir(), 'errand-bench-')))
const [config, small, large] = ['errand.json', 'small.txt', 'large.txt'].map((name) => join(folder, name)) as [
  string,
  string,
  string,
]
const server = [require.resolve('@modelcontextprotocol/server-filesystem/dist/index.js'), folder]
writeFileSync(config, JSON.stringify({ mcpServers: { fs: { command: process.execPath, args: server } } }))
writeFileSync(small, 'x'.repeat(100))
writeFileSync(large, 'x'.repeat(2_000_000))

async function connect(args: string[]) {
  const client = new Client({ name: 'bench', version: '1' })
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }))
  await client.listTools()
  const call = async (name: string, input: Record<string, unknown>): Promise<string> =>
    ((await client.callTool({ name, arguments: input })).content[0] as { text: string }).text
  return { call, close: () => client.close() }
}

const direct = await connect(server)
const read = async (path: string, size: number): Promise<void> =>
  assert.equal((await direct.call('read_text_file', { path })).length, size)

const workloads = [
  { name: `each of ${CHAIN} calls in a script`, calls: CHAIN, path: small, size: 100, rounds: 30 },
  { name: 'a script of one call', calls: 1, path: small, size: 100, rounds: 1000 },
  { name: 'a script of one 2 MB call', calls: 1, path: large, size: 2_000_000, rounds: 20 },
]

const rows = []
for (const flags of [[], ['--no-check']]) {
  const gateway = await connect([ERRAND, 'serve', '--config', config, ...flags])
  for (const { name, calls, path, size, rounds } of workloads) {
    const alone = await time(rounds, async () => {
      for (let call = 0; call < calls; call++) await read(path, size)
    })
    const through = await time(rounds, async (round) => {
      const code = `let size = ${round}
        for (let call = 0; call < ${calls}; call++) size += (await tools.fs.readTextFile({ path: strings.path })).content.length
        return size`
      assert.match(await gateway.call('run_code', { code, strings: { path } }), RegExp(`\n${round + size * calls}\n`))
    })
    const perCall = (ms: number): number => Number((ms / calls).toFixed(2))
    rows.push({
      workload: name,
      'type check': !flags.length,
      'direct ms': perCall(alone.median),
      'gateway ms': perCall(through.median),
      'added ms': perCall(through.median - alone.median),
      'gateway p99': perCall(through.p99),
    })
  }
  await gateway.close()
}
await direct.close()
rmSync(folder, { recursive: true })
console.table(rows)
