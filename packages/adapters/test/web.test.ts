import { forAiSdk } from '@errand/adapters/ai-sdk'
import { createRunsHandler } from '@errand/adapters/web'
import { createCodeMode, createMemoryStore } from '@errand/core'
import { expect, test, vi } from 'vitest'
import { driver } from './shop.ts'

vi.setConfig({ testTimeout: 60_000 })
const until = (check) => vi.waitFor(check, 30_000)

function host({ store = createMemoryStore(), showOutputs = false, enabled = true } = {}) {
  const effects = []
  const tool = (execute, more = {}) => ({ description: 'A tool.', inputSchema: { type: 'object' }, execute, ...more })
  const tools = {
    read: tool(() => 'a secret', { readOnly: true }),
    pay: tool(({ id }, { context }) => effects.push(`pay ${id} by ${context}`), {
      needsApproval: true,
      undo: ({ input }) => effects.push(`undo ${input.id}`),
    }),
    send: tool((_, { emitCustomEvent, runId }) => emitCustomEvent('attachment', { runId, name: 'a', data: 'aGk=' })),
    count: tool(
      (_, { emitCustomEvent }) => {
        const loop: any = {}
        loop.self = loop
        emitCustomEvent('counted', { total: 2n ** 64n, by: new Map([['a', new Set([1n])]]) })
        emitCustomEvent('looped', { loop })
        return { total: 1n, bytes: new Uint8Array([104, 105]) }
      },
      { readOnly: true },
    ),
    job: tool((_, { wait }) => wait({ job: 7 })),
  }
  const codeMode = createCodeMode({ driver, tools, store, enabled, approve: () => 'suspend' })
  const userOf = (name) => name && { sessionId: name, context: name, by: name }
  const handler = createRunsHandler(codeMode, { identify: ({ headers }) => userOf(headers.get('User')), showOutputs })
  async function ask(path, body?, headers = {}) {
    const init = { headers: { User: 'ada', 'Content-Type': 'application/json', ...headers } }
    const sent = body && { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) }
    const response = await handler(new Request(`http://localhost/api/runs/${path}`, { ...init, ...sent }))
    return { code: response.status, ...(await response.json()) }
  }
  const reach = (runId, status) =>
    until(async () => {
      const news = await ask(`${runId}/events`)
      expect(news.status).toBe(status)
      return news
    })
  async function run(source, status) {
    const runId = await handler.start(source, userOf('ada'))
    return { runId, ...(await reach(runId, status)) }
  }
  return { codeMode, effects, ask, reach, run, store }
}

test('another host takes a decision, sends only what is new, and undoes the run', async () => {
  const first = host()
  const { runId, cursor } = await first.run('await tools.pay({ id: 1 }); await tools.send({})', 'suspended')
  const { ask, reach, effects } = host({ store: first.store })
  expect((await ask(`${runId}/decisions`, { decisions: { [`${runId}-1`]: true } })).code).toBe(202)
  await reach(runId, 'completed')
  const news = await ask(`${runId}/events?cursor=${cursor}`)
  expect(news).toMatchObject({ isWhole: false, extras: [{ type: 'attachment', name: 'a' }] })
  expect(news.events[0]).toMatchObject({ type: 'code_mode:approval_granted', by: 'ada' })
  expect(await ask(`${runId}/events?cursor=${news.cursor}`)).toMatchObject({ events: [], extras: [] })
  expect((await ask(`${runId}/events?cursor=2~stale`)).isWhole).toBe(true)
  expect(await ask(`${runId}/undo`, {})).toMatchObject({ undone: [{ tool: 'pay' }], noUndo: [{ tool: 'send' }] })
  expect(effects).toEqual(['pay 1 by ada', 'undo 1'])
})

test.each([
  ['bob', 404],
  ['', 401],
])('the user "%s" reaches nothing of a run, stored or not', async (User, code) => {
  const { ask, run, reach } = host()
  const { runId: paused } = await run('await tools.pay({ id: 1 })', 'suspended')
  for (const runId of [paused, (await run('await tools.read({})', 'completed')).runId]) {
    const decisions = { [`${runId}-1`]: true }
    const requests = [['events'], [`calls/${runId}-1`], ['decisions', { decisions }], ['cancel', {}], ['undo', {}]]
    for (const [path, body] of requests) expect((await ask(`${runId}/${path}`, body, { User })).code).toBe(code)
  }
  await reach(paused, 'suspended')
})

test('a run that its host has let go of is interrupted, and a page can continue it', async () => {
  const first = host()
  const { runId } = await first.run(
    'await tools.send({}); await new Promise((wake) => setTimeout(wake, 3000))',
    'running',
  )
  await until(async () => expect((await first.ask(`${runId}/events`)).extras).toHaveLength(1))
  await first.codeMode.drain()
  const { ask, reach } = host({ store: first.store })
  await reach(runId, 'interrupted')
  await ask(`${runId}/decisions`, { decisions: {} })
  await reach(runId, 'completed')
})

test('an endless loop can be stopped', async () => {
  const { ask, run, reach } = host()
  const { runId } = await run('for (;;) {}', 'running')
  expect(await ask(`${runId}/cancel`, {})).toMatchObject({ status: 'failed' })
  expect((await reach(runId, 'failed')).events.at(-1).error.code).toBe('ABORTED')
})

test.each([false, true])("with showOutputs %s, a tool's output is sent only if so", async (showOutputs) => {
  const { ask, run } = host({ showOutputs })
  const stored = await run('await tools.read({}); await tools.pay({})', 'suspended')
  for (const news of [stored, await run('await tools.read({}); return 1', 'completed')]) {
    expect(JSON.stringify(news)).not.toContain('a secret')
    expect((await ask(`${news.runId}/calls/${news.runId}-1`)).output).toBe(showOutputs ? 'a secret' : undefined)
  }
})

test("the output of a chat's read can be opened, and is not in its stream", async () => {
  const { ask, codeMode } = host({ showOutputs: true })
  const parts = []
  const { tools } = forAiSdk(codeMode, { sessionId: 'ada', writer: { write: (part) => parts.push(part) } })
  await tools.execute_typescript.execute({ code: 'await tools.read({}); return 1' }, { toolCallId: 'call_1' })
  const { runId } = parts[0].data.events[0]
  expect(JSON.stringify(parts)).not.toContain('a secret')
  expect((await ask(`${runId}/calls/${runId}-1`)).output).toBe('a secret')
})

const COUNTED = [
  { type: 'counted', total: '18446744073709551616', by: { a: ['1'] } },
  { type: 'looped', loop: { self: '[circular]' } },
]

test("a tool's events and output reach the page by the value rule", async () => {
  const { ask, run } = host({ showOutputs: true })
  const { runId, extras } = await run('await tools.count({})', 'completed')
  expect(extras).toEqual(COUNTED)
  expect((await ask(`${runId}/calls/${runId}-1`)).output).toEqual({ total: '1', bytes: 'aGk=' })
})

test.each(['ada', undefined])("and a chat's stream (session %s)", async (sessionId) => {
  const events = []
  const writer = { write: (part) => events.push(...JSON.parse(JSON.stringify(part)).data.events) }
  const { tools } = forAiSdk(host().codeMode, { sessionId, writer })
  await tools.execute_typescript.execute({ code: 'await tools.count({})' }, { toolCallId: 'call_1' })
  expect(events.filter(({ type }) => !type.startsWith('code_mode:'))).toEqual(COUNTED)
  expect(events.at(-1).status).toBe('completed')
})

test.each([
  "'x'.repeat(7e6)",
  'Array.from({ length: 50_000 }, (_, id) => ({ id }))',
  'Object.fromEntries(Array.from({ length: 20_000 }, (_, id) => [`k${id}`, id]))',
  'new Uint8Array(200_000)',
])('an input of %s is shortened in every event, and can be fetched whole', async (body) => {
  const { ask, run, reach } = host()
  const source = `const input = { to: 'eve', body: ${body} }; await tools.pay(input); return input`
  const { runId, events } = await run(source, 'suspended')
  expect(events.at(-1).approvals).toMatchObject([{ isAbridged: true, input: { to: 'eve' } }])
  expect(JSON.stringify(await ask(`${runId}/calls/${runId}-1`)).length).toBeGreaterThan(250_000)
  await ask(`${runId}/decisions`, { decisions: { [`${runId}-1`]: true } })
  for (const event of (await reach(runId, 'completed')).events)
    expect(JSON.stringify(event).length).toBeLessThan(70_000)
})

test('a bad request is told why, and changes nothing', async () => {
  const { ask, run, reach, store } = host()
  const { runId } = await run('await Promise.all([tools.pay({}), tools.job({})])', 'suspended')
  const decide = (decision, n = 1) => ({ decisions: { [`${runId}-${n}`]: decision } })
  for (const [body, code, headers] of [
    [decide(true), 415, { 'Content-Type': 'text/plain' }],
    ['{', 400],
    [{}, 400],
    [decide('yes'), 400],
    [decide({ approved: true, input: { id: 9 } }), 400],
    [decide({ approved: true, by: 'bob' }), 400],
    [decide({ value: 1 }, 2), 400],
    [' '.repeat(9e6), 413],
  ])
    expect(await ask(`${runId}/decisions`, body, headers)).toMatchObject({
      code,
      error: { message: expect.any(String) },
    })
  expect((await ask(`${runId}/cancel`)).code).toBe(405)
  expect((await ask(`${runId}/undo`, {})).code).toBe(409)
  expect((await reach(runId, 'suspended')).events.at(-1)).toMatchObject({ approvals: [{}], waits: [{}] })
  expect((await host({ store, enabled: false }).ask(`${runId}/decisions`, decide(true))).code).toBe(409)
})
