import { request } from 'node:http'
import { setTimeout as delay } from 'node:timers/promises'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { createGateway, serveHttp } from '@errand/mcp/gateway'
import { afterAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { connect, KINDS } from './fixtures/clients.ts'

const log = []
const inputSchema = { type: 'object' }
const record = (name) => (input) => log.push(`${name} ${input.id}`)
const tools = {
  read: { description: 'Reads an order.', inputSchema, readOnly: true, execute: ({ id }) => ({ id }) },
  note: { description: 'Adds a note.', inputSchema, execute: record('note') },
  pay: {
    description: 'Pays an invoice.',
    inputSchema,
    outputSchema: { type: 'number' },
    needsApproval: true,
    execute: record('pay'),
  },
  wait: {
    description: 'Waits.',
    inputSchema,
    async execute(_, { signal }) {
      log.push('waiting')
      await delay(80_000, undefined, { signal }).catch(() => log.push('aborted'))
    },
  },
}
const gateway = createGateway({ driver: createQuickJSIsolateDriver(), tools })
const http = await serveHttp(gateway, { port: 0 })
afterAll(() => Promise.all([http.close(), gateway.dispose()]))
beforeEach(() => void log.splice(0))

const ACCEPT = { action: 'accept', content: {} }

describe.each(KINDS)('a %s client', (kind) => {
  async function open(answer?) {
    const asked = []
    const elicit = answer && ((question) => answer(question, asked.push(question.message)))
    const client = await connect(kind, http, elicit)
    onTestFinished(() => client.close())
    return Object.assign(client, { asked })
  }

  test('sees two tools', async () => {
    const client = await open()
    const [run, describe, ...others] = (await client.listTools()).tools
    expect([run.name, describe.name, others]).toEqual(['run_code', 'describe_sdk', []])
    expect(run.annotations).toMatchObject({ readOnlyHint: false, destructiveHint: true, openWorldHint: true })
    expect(Object.keys(run.inputSchema.properties)).toEqual(
      expect.arrayContaining(['code', 'language', 'intent', 'strings']),
    )
    expect(run.description).toContain('tools.pay(')
    expect(run.description).not.toContain('execute_typescript')
    expect((await client.call('describe_sdk', { query: 'invoice' })).text).toContain('tools.pay(')
  })

  test('is told that the script finished, its result, what it printed and its calls', async () => {
    const { run } = await open()
    const reply = await run('console.log(strings.s); return tools.read({ id: 7 })', {
      strings: { s: 'hi' },
      intent: null,
    })
    expect(reply.text).toBe('Script completed.\n\nResult:\n{"id":7}\n\nPrinted:\nhi\n\nCalls:\nread: read')
    expect(reply.isError).toBeFalsy()
    expect(await run(undefined)).toMatchObject({ isError: true, text: expect.stringContaining('code') })
  })

  test('can retry a failed script without repeating its writes', async () => {
    const { run } = await open()
    const failed = await run('await tools.note({ id: 1 })\nthrow new Error("oops")')
    expect(failed).toMatchObject({
      isError: true,
      text: expect.stringMatching(/^Script failed \(SCRIPT_ERROR at line 2\)/),
    })
    const retried = await run(`${/\/\/ @options.*/.exec(failed.text)[0]}\nawait tools.note({ id: 1 })`)
    expect(retried.text).toContain('reused: note')
    expect(log).toEqual(['note 1'])
  })

  test('gets many calls as counts, a large result within the budget, and images as images', async () => {
    const { run } = await open()
    const data = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='
    const { text, content } = await run(`
      await Promise.all(Array.from({ length: 300 }, (_, id) => tools.read({ id })))
      image('data:image/png;base64,${data}')
      return 'x'.repeat(1e6)`)
    expect(text).toContain('read: read ×300')
    expect(text.length).toBeLessThan(40_000)
    expect(content[1]).toEqual({ type: 'image', mimeType: 'image/png', data })
  })

  test('asks its user, and nothing is repeated', async () => {
    const { run, asked } = await open((_, count) => (count === 1 ? { action: 'decline' } : ACCEPT))
    const { text } = await run(`
      await tools.note({ id: 0 })
      const refusal = await tools.pay({ id: 1 }).catch((error) => error.name)
      await tools.pay({ id: 2 })
      return refusal`)
    expect(text).toContain('Result:\nApprovalDeclined')
    expect(log).toEqual(['note 0', 'pay 2'])
    expect(asked).toEqual([
      'Allow the script to make these 2 calls?\n1. pay {"id":1}\n2. pay {"id":2}',
      'Allow the script to call pay?\n{\n  "id": 2\n}',
    ])
  })

  test('approves bulk writes once for the run, and no longer', async () => {
    const forTheRun = ({ requestedSchema }) => ({
      ...ACCEPT,
      content: { allow: requestedSchema.properties.allow.enum[1] },
    })
    const { run, asked } = await open(forTheRun)
    await run(`
      await Promise.all(Array.from({ length: 40 }, (_, id) => tools.pay({ id })))
      for (let id = 40; id < 60; id++) await tools.pay({ id })`)
    expect([log.length, new Set(log).size, asked.length]).toEqual([60, 60, 1])
    await run('await tools.pay({ id: 0 })')
    expect(asked).toHaveLength(2)
  })

  test('approves a whole plan with a plain accept', async () => {
    const { run, asked } = await open(() => ACCEPT)
    expect((await run('for (let id = 0; id < 30; id++) await tools.pay({ id })')).text).toMatch(/^Script completed/)
    expect([log.length, asked]).toEqual([30, [expect.stringContaining('\n30. pay {"id":29}')]])
  })

  test('is asked again about each guess that was wrong, for more rounds than one request may take', async () => {
    const { run, call, asked } = await open(() => ACCEPT)
    let reply = await run('for (let i = 0, id = 1000; i < 12; i++) id = 1000 * i + (await tools.pay({ id }))')
    const collect = /"collect": "(.*?)"/.exec(reply.text)?.[1]
    expect(!!collect).toBe(kind.endsWith('2026-07-28'))
    if (collect) reply = await call('run_code', { collect })
    expect(reply.text).toMatch(/^Script completed/)
    expect([log.length, asked.length, asked[0]]).toEqual([12, 12, expect.stringContaining('(a guess)')])
  })

  test('can retry with a script that newly stores a value', async () => {
    const { run } = await open()
    const failed = await run('await tools.note({ id: 1 }); throw new Error("oops")')
    const retried = await run(
      `${/\/\/ @options.*/.exec(failed.text)[0]}\nawait tools.note({ id: 1 }); store('k', 'kept')`,
    )
    const session = /Session: (\w+)/.exec(retried.text)?.[1]
    expect((await run('return load("k")', { session })).text).toContain('kept')
    expect(log).toEqual(['note 1'])
  })

  test('that cannot ask is told the setting, whatever the model sends', async () => {
    const { run } = await open()
    const { text } = await run('await tools.pay({ id: 1 })', { approve: true, inputResponses: { a: ACCEPT } })
    expect(text).toMatch(/ApprovalRequired.*cannot ask.*needsApproval/)
    expect(log).toEqual([])
  })

  test('sees nested calls as progress, and can cancel', async () => {
    const { run } = await open()
    const messages = []
    const abort = new AbortController()
    const options = { signal: abort.signal, onprogress: ({ message }) => messages.push(message) }
    const running = run('await tools.read({ id: 1 }); await tools.wait({})', {}, options)
    await expect.poll(() => messages).toEqual(['Calling read({"id":1})', 'read: ok', 'Calling wait({})'])
    abort.abort()
    await expect(running).rejects.toThrow()
    await expect.poll(() => log).toEqual(['waiting', 'aborted'])
  })

  test('has a session of its own', async () => {
    const [mine, other] = [await open(), await open()]
    const session = /Session: (\w+)/.exec((await mine.run('store("k", "kept")')).text)?.[1]
    expect(!!session).toBe(kind.endsWith('2026-07-28'))
    expect((await mine.run('return load("k")', { session })).text).toContain('kept')
    expect((await other.run('return (await load("k")) ?? "none"')).text).toContain('none')
    if (session) expect(await other.run('return 1', { session: 'default' })).toMatchObject({ isError: true })
  })
})

test('an answer that is sent twice repeats nothing, and altered state is refused', async () => {
  const client = await connect(KINDS[2], http, () => ACCEPT)
  onTestFinished(() => client.close())
  const params = { name: 'run_code', arguments: { code: 'await tools.pay({ id: 1 }); return "paid"' } }
  const { inputRequests, requestState } = await client.callTool(params, { allowInputRequired: true })
  const answered = { ...params, requestState, inputResponses: { [Object.keys(inputRequests)[0]]: ACCEPT } }
  await expect(client.callTool({ ...answered, requestState: `${requestState}x` })).rejects.toThrow('requestState')
  for (const reply of await Promise.all([client.callTool(answered), client.callTool(answered)])) {
    expect(reply.content[0].text).toContain('paid')
  }
  expect(log).toEqual(['pay 1'])
})

describe('HTTP', () => {
  const body = JSON.stringify({
    jsonrpc: '2.0',
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: { name: 'a', version: '1' } },
  })
  const statusOf = (url, more, sent = body) =>
    new Promise((resolve, reject) => {
      const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...more }
      request(url, { method: 'POST', headers }, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end(sent)
    })

  test('binds to loopback, and checks Origin and Host', async () => {
    expect(http.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/mcp$/)
    const cases = [
      {},
      { origin: 'http://localhost:5173' },
      { origin: 'https://site.test' },
      { origin: 'null' },
      { host: 'site.test' },
    ]
    expect(await Promise.all(cases.map((headers) => statusOf(http.url, headers)))).toEqual([200, 200, 403, 403, 403])
  })

  test('refuses a broken body and an unknown session', async () => {
    expect(await statusOf(http.url, {}, '{')).toBe(400)
    expect(await statusOf(http.url, { 'mcp-session-id': 'unknown' })).toBe(404)
  })

  test('with no token, serves another user only with the key in its URL', async () => {
    const uid = vi.spyOn(process, 'getuid').mockReturnValue(process.getuid() + 1)
    onTestFinished(() => uid.mockRestore())
    const other = await serveHttp(gateway, { port: 0 })
    onTestFinished(other.close)
    const paths = ['/mcp', '/', '//mcp', new URL(other.url).pathname, `${new URL(http.url).pathname}/?a`]
    const statuses = paths.map((path) => statusOf(new URL(http.url).origin + path, {}))
    expect(await Promise.all(statuses)).toEqual([403, 403, 403, 403, 200])
    for (const urlKey of ['', 'short', `a/${'b'.repeat(32)}`])
      await expect(serveHttp(gateway, { port: 0, urlKey })).rejects.toThrow('urlKey must be')
  })

  test('on Linux, its own user needs no key', async () => {
    const own = await serveHttp(gateway, { port: 0 })
    onTestFinished(own.close)
    expect(await statusOf(`${new URL(own.url).origin}/mcp`, {})).toBe(process.platform === 'linux' ? 200 : 403)
  })

  test('needs a token on any other address, and then checks it', async () => {
    await expect(serveHttp(gateway, { port: 0, host: '0.0.0.0' })).rejects.toThrow('needs a token')
    const guarded = await serveHttp(gateway, { port: 0, token: 'secret' })
    onTestFinished(guarded.close)
    const cases = [{}, { authorization: 'Bearer wrong' }, { authorization: 'Bearer secret' }]
    expect(await Promise.all(cases.map((headers) => statusOf(guarded.url, headers)))).toEqual([401, 401, 200])
  })
})

test('progress tells once of a read that was made ahead', async () => {
  const read = Promise.withResolvers<undefined>()
  const ahead = createGateway({
    driver: createQuickJSIsolateDriver(),
    tools,
    readAhead: true,
    check: () => read.promise,
    hooks: { afterCall: () => read.resolve(undefined) },
  })
  const server = await serveHttp(ahead, { port: 0 })
  const client = await connect(KINDS[0], server)
  onTestFinished(async () => void (await Promise.all([client.close(), server.close(), ahead.dispose()])))
  const messages = []
  await client.run('await tools.read({ id: 1 })', {}, { onprogress: ({ message }) => messages.push(message) })
  expect(messages.filter((message) => message.includes('read'))).toEqual(['Calling read({"id":1})', 'read: ok'])
})
