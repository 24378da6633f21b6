import { once } from 'node:events'
import { existsSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { BIN, connect, errand, file, folder, KINDS, reference, SHOP, STATE } from './fixtures/errand.ts'

const serve = (config, ...flags) => ({
  command: process.execPath,
  args: [BIN, 'serve', '-c', file(config), ...flags],
  env: STATE,
})
const mcpServers = { fs: reference('filesystem', folder) }
const WRITE = 'await tools.fs.writeFile({ path: strings.path, content: "written" })'

function isAlive(pid) {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

describe.concurrent('errand serve', () => {
  test.for(KINDS)('over stdio, to a %s client', async (kind, { onTestFinished }) => {
    const asked = []
    const accept = ({ message }) => asked.push(message) && { action: 'accept', content: {} }
    const client = await connect(kind, serve({ mcpServers, tools: SHOP, spill: 'spilt' }), accept)
    onTestFinished(() => client.close())
    expect((await client.listTools()).tools[0].description).toContain('tools.fs.readTextFile(')

    const strings = { path: join(folder, `${kind}.txt`) }
    const typo = await client.run(`${WRITE}\nawait tools.fs.readTextFile({ pth: 'a' })`, { strings })
    expect([typo.text, asked]).toEqual([expect.stringContaining('TYPE_ERROR at line 2'), []])

    const { text } = await client.run(`${WRITE}; await tools.orders.refund({ id: 1 }); store('a', 'kept')`, { strings })
    expect(text).toMatch(/^Script completed[\s\S]*ok: fs\.writeFile.*\nok: orders\.refund/)
    expect(asked).toEqual([expect.stringMatching(/1\. fs\.writeFile .*\.txt.*\n2\. orders\.refund/)])
    expect(readFileSync(strings.path, 'utf8')).toBe('written')

    const large = await client.run(`return (await load('a')).repeat(1e5)`)
    expect(readFileSync(/saved at (.*)\]/.exec(large.text)[1], 'utf8')).toBe('kept'.repeat(1e5))
  })

  test('sums up reads in a line, and keeps what untyped tools return across a restart', async ({ onTestFinished }) => {
    const tools = file('export default { stock: { readOnly: true, execute: () => ({ units: 3 }) } }', 'untyped.mjs')
    const command = serve({ tools, typecheck: false })
    const start = async () => {
      const client = await connect(KINDS[0], command)
      onTestFinished(() => client.close())
      return { client, description: async () => (await client.listTools()).tools[0].description }
    }
    const first = await start()
    const before = await first.description()
    const { text } = await first.client.run('await tools.stock(); await tools.stock()')
    expect(text).toMatch(/Calls:\nread: stock ×2$/)
    expect([await first.description(), before.includes('units')]).toEqual([before, false])
    expect(await (await start()).description()).toContain('/** observed */ { units: number }')
  })

  test('runs Python, and pauses it for approval', async ({ onTestFinished }) => {
    const client = await connect(KINDS[2], serve({ mcpServers, typecheck: false }), () => ({ action: 'accept' }))
    onTestFinished(() => client.close())
    expect((await client.listTools()).tools[0].inputSchema.properties.language.enum).toEqual(['typescript', 'python'])
    const script =
      'tools.fs.write_file(path=strings["path"], content="py")\nreturn tools.fs.read_text_file(path=strings["path"])'
    const { text } = await client.run(script, { language: 'python', strings: { path: join(folder, 'python.txt') } })
    expect(text).toContain('{"content":"py"}')
  })

  test('pauses for a client that cannot ask, and writes nothing in practice', async ({ onTestFinished }) => {
    const strings = { path: join(folder, 'never.txt') }
    const [real, practice] = await Promise.all(
      [[], ['--practice']].map((flags) =>
        connect(KINDS[0], serve({ mcpServers, typecheck: false, approval: { openPage: false } }, ...flags)),
      ),
    )
    onTestFinished(() => Promise.all([real.close(), practice.close()]))
    expect((await real.run(WRITE, { strings })).text).toMatch(/^Script is waiting for the user to approve fs.writeFile/)
    expect((await practice.run(WRITE, { strings })).text).toMatch(/^Script completed[\s\S]*not real/)
    expect(existsSync(strings.path)).toBe(false)
  })

  test("over HTTP with a token, passing on a server's progress", async ({ onTestFinished }) => {
    const config = file({ mcpServers: { demo: reference('everything', 'stdio') }, typecheck: false })
    const serving = errand(['serve', '-c', config, '--http', '0'], '', { ERRAND_TOKEN: 'secret' })
    onTestFinished(() => serving.child.kill() && serving)
    let log = ''
    serving.child.stderr.on('data', (chunk) => (log += chunk))
    while (!log.includes('/mcp')) await once(serving.child.stderr, 'data')
    const url = /http:\S+/.exec(log)[0]

    await expect(connect(KINDS[0], { url })).rejects.toThrow('token')
    for (const kind of KINDS) {
      const client = await connect(kind, { url, headers: { authorization: 'Bearer secret' } })
      const messages = []
      const script = 'return tools.demo.triggerLongRunningOperation({ duration: 0.6, steps: 3 })'
      const { text } = await client.run(script, {}, { onprogress: ({ message }) => messages.push(message) })
      expect(text).toContain('operation completed')
      expect(messages).toContain('trigger-long-running-operation: 1 of 3')
      await client.close()
    }
    const taken = await errand(['serve', '-t', SHOP, '--no-check', '--http', new URL(url).port])
    expect([taken.code, taken.stderr]).toEqual([2, expect.stringContaining('it is in use')])
  })

  test('over HTTP with no token, at a secret URL that outlasts a restart', async ({ onTestFinished }) => {
    async function start() {
      const serving = errand(['serve', '-t', SHOP, '--no-check', '--http', '0'], '', { ERRAND_TOKEN: '' })
      onTestFinished(() => serving.child.kill() && serving)
      let log = ''
      serving.child.stderr.on('data', (chunk) => (log += chunk))
      while (!log.includes('/mcp')) await once(serving.child.stderr, 'data')
      return new URL(/http:\S+/.exec(log)[0])
    }
    const [url, twin] = await Promise.all([start(), start()])
    await expect(connect(KINDS[0], { url: `${url.origin}/guess/mcp` })).rejects.toThrow('the whole URL')
    for (const kind of KINDS) {
      const client = await connect(kind, { url: url.href })
      expect((await client.run('return 6 * 7')).text).toContain('42')
      await client.close()
    }
    expect([twin.pathname, (await start()).pathname]).toEqual([url.pathname, url.pathname])
    expect(statSync(join(STATE.XDG_STATE_HOME, 'errand/url-key')).mode & 0o777).toBe(0o600)
  })

  test.for(['the end of its input', 'SIGTERM'])(
    'ends on %s, and so does a child that hangs',
    async (how, { expect }) => {
      const pidFile = join(folder, `${how}.pid`)
      const hang = `process.on('SIGTERM', () => {}); setInterval(() => {}, 1000); fs.writeFileSync(process.argv[1], String(process.pid))`
      const config = {
        mcpServers: { hung: { command: process.execPath, args: ['-e', hang, pidFile] } },
        typecheck: false,
      }
      const client = await connect(KINDS[0], serve(config))
      const gateway = client.transport.pid
      const pid = () => Number(readFileSync(pidFile, 'utf8'))
      await expect.poll(pid).toBeGreaterThan(0)
      if (how === 'SIGTERM') process.kill(gateway)
      else await client.close()
      await expect.poll(() => [isAlive(gateway), isAlive(pid())]).toEqual([false, false])
    },
  )
})
