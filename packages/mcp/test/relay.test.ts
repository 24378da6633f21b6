import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { createGateway, serveHttp } from '@errand/mcp/gateway'
import { Upstream } from '@errand/mcp/servers'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { connect, KINDS, odd, reference } from './fixtures/clients.ts'

const driver = createQuickJSIsolateDriver()
const accept = (content) => ({ action: 'accept', content })

async function serve(entry) {
  const up = new Upstream('up', entry, { needsApproval: ({ name }) => name === 'unmarked' })
  const http = await serveHttp(createGateway({ driver, tools: { up: up.tools }, servers: [up] }), { port: 0 })
  onTestFinished(() => http.close().then(() => up.close()))
  return async (kind, elicit?, roots?) => {
    const client = await connect(kind, http, elicit, roots)
    onTestFinished(() => client.close())
    return client
  }
}

describe.each(KINDS)('a %s client', (kind) => {
  test("gets a real server's question, under that server's name", async () => {
    const asked = []
    const join = await serve(reference('everything', 'stdio'))
    const client = await join(kind, ({ message }) => asked.push(message) && accept({ name: 'Ada' }))
    expect((await client.run('return tools.up.triggerElicitationRequest()')).text).toContain('Name: Ada')
    expect(asked).toEqual([expect.stringMatching(/^The MCP server "up" asks: /)])
  })

  test.each([{}, { ONLY_MODERN: '1' }])(
    'answers a server (%j) between approvals, and no write is repeated',
    async (env) => {
      const join = await serve(odd({ ...env, ASKS: '1' }))
      const client = await join(
        kind,
        ({ message }) => accept(message.includes('asks') ? { colour: 'red' } : {}),
        () => [{ uri: 'file:///work' }],
      )
      const { text } = await client.run(`
      await tools.up.writeBadly()
      const first = await tools.up.ask()
      await tools.up.unmarked()
      return [first, await tools.up.ask(), (await tools.up.state()).written]`)
      const answer = { colour: accept({ colour: 'red' }), roots: { roots: [{ uri: 'file:///work' }] } }
      expect(JSON.parse(text.split('\n')[3])).toEqual([answer, answer, 1])
    },
  )

  test('that cannot ask its user says so to the server', async () => {
    const client = await (await serve(reference('everything', 'stdio')))(kind)
    expect((await client.run('return tools.up.triggerElicitationRequest()')).text).toContain('cannot ask its user')
  })
})

test('while two clients have calls under way, neither gets a question that may be meant for the other', async () => {
  const join = await serve(odd({ ASKS: '1' }))
  let asked = 0
  const [one, other] = await Promise.all([0, 1].map(() => join(KINDS[0], () => ++asked && accept({}))))
  other.run('await tools.up.wait()').catch(() => {})
  await expect.poll(async () => (await one.run('return tools.up.state()')).text).toContain('"waiting":1')
  expect((await one.run('return tools.up.ask()')).isError).toBe(true)
  expect(asked).toBe(0)
})

test.each([
  [{}, '.'],
  [{ ONLY_MODERN: '1' }, '--dir=.'],
  [{}, '~/notes'],
  [{}, 'serve /not/yet,/made'],
  [{}, 'file:///notes'],
])('a server (%j) that was given the folder %s gets no roots', async (env, folder) => {
  const entry = odd({ ...env, ASKS: '1' })
  const join = await serve({ ...entry, args: [...entry.args, folder] })
  const roots = vi.fn(() => [{ uri: 'file:///work' }])
  const client = await join(KINDS[0], () => accept({ colour: 'red' }), roots)
  expect((await client.run('return tools.up.ask()')).text).not.toContain('file:///work')
  expect(roots).not.toHaveBeenCalled()
})

test('with no gateway, a server is not told that it may ask', async () => {
  const server = new Upstream('up', reference('everything', 'stdio'))
  onTestFinished(() => server.close())
  await server.connect()
  await server.tools.echo.execute({ message: 'hello' }, {})
  expect(Object.keys(server.tools)).not.toContain('triggerElicitationRequest')
})
