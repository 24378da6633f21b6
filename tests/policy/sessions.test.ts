import { createMemoryStore } from '@errand/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { approveAll, setUp, tool } from '../setup.ts'

const a = { sessionId: 'a' }

test('values are shared within one session, and nowhere else', async () => {
  const { run, endSession } = setUp()
  expect((await run('store("k", new Set([1]))\nreturn await load("k")', a)).result).toEqual([1])
  await run('store("k", "no session")')
  const loads = async () =>
    (await Promise.all([a, { sessionId: 'b' }, {}].map((options) => run('load("k")', options)))).map(
      ({ result }) => result,
    )
  expect(await loads()).toEqual([[1], undefined, undefined])
  await endSession('a')
  expect(await loads()).toEqual([undefined, undefined, undefined])
})

test('only success commits, after a pause too', async () => {
  const { run, resume } = setUp({ approve: () => 'suspend' })
  await run('store("k", 1)\nthrow 1', a)
  const paused = await run('store("k", 2)\nawait tools.refund({ id: 1 })', a)
  expect((await run('load("k")', a)).result).toBeUndefined()
  await resume(paused.runId, approveAll(paused), a)
  expect((await run('load("k")', a)).result).toBe(2)
})

test('scripts that commit at once all keep their values', async () => {
  const { run } = setUp()
  await Promise.all([1, 2, 3].map((n) => run(`store("k${n}", ${n})`, a)))
  expect((await run('Promise.all(["k1", "k2", "k3"].map(load))', a)).result).toEqual([1, 2, 3])
})

test('a session over its budget keeps what it had, and can free a key', async () => {
  const { run } = setUp({ limits: { maxSessionChars: 100 } })
  await run('store("old", "x".repeat(60))', a)
  expect((await run('store("new", "x".repeat(60))', a)).error.code).toBe('LIMIT_EXCEEDED')
  expect(
    (await run('store("new", await load("old"))\nstore("old", undefined)\nreturn (await load("new")).length', a))
      .result,
  ).toBe(60)
})

test('runs that come through the tool take their session from the context', async () => {
  const { tool } = setUp({ sessionId: (context) => context.chat })
  await tool.execute({ code: 'store("k", 1)' }, { context: { chat: 'a' } })
  expect((await tool.execute({ code: 'load("k")' }, { context: { chat: 'a' } })).result).toBe(1)
  expect((await tool.execute({ code: 'load("k")' }, { context: { chat: 'b' } })).result).toBeUndefined()
})

test('a slow store cannot make a run fail after its values are committed', async () => {
  const memory = createMemoryStore()
  const abort = new AbortController()
  const put = async (...args: any) => {
    abort.abort()
    return (memory.put as any)(...args)
  }
  const { run } = setUp({ store: { ...memory, put } })
  expect((await run('store("k", 1)', { ...a, signal: abort.signal })).status).toBe('completed')
})

test('practice shares no value, retry or paused run with real runs in the same store', async () => {
  const options = { store: createMemoryStore(), approve: () => 'suspend' }
  const [real, practice] = [setUp(options), setUp({ ...options, practice: true })]
  await practice.run('store("k", 1)', a)
  expect((await real.run('load("k")', a)).result).toBeUndefined()

  const { runId } = await practice.run('await tools.invoice({ id: 1 })\nthrow 1')
  expect((await real.run(`// @options: {"retry_of": "${runId}"}\n1`)).error.code).toBe('POLICY_ERROR')

  const paused = await real.run('tools.refund({ id: 1 })')
  expect((await practice.resume(paused.runId, approveAll(paused))).error.code).toBe('POLICY_ERROR')
  expect((await real.resume(paused.runId, approveAll(paused))).result).toBe('ok')
})

test('no update to a session is lost in silence', async () => {
  const { run } = setUp()
  const all = await Promise.all(Array.from({ length: 20 }, () => run('store("n", ((await load("n")) ?? 0) + 1)', a)))
  const failed = all.filter(({ error }) => error)
  expect((await run('load("n")', a)).result).toBe(20 - failed.length)
  expect(new Set(failed.map(({ error }) => error.code))).toEqual(new Set(['SESSION_CONFLICT']))
})

test.each(['store("k", "old")\nawait tools.refund({ id: 1 })', 'await tools.refund({ id: 1 })\nstore("k", "old")'])(
  'a resumed run does not overwrite a newer value: %j',
  async (source) => {
    const { run, resume } = setUp({ approve: () => 'suspend' })
    const paused = await run(source, a)
    await run('store("k", "new")', a)
    expect((await resume(paused.runId, approveAll(paused), a)).error.code).toBe('SESSION_CONFLICT')
    expect((await run('load("k")', a)).result).toBe('new')
  },
)

test('a resumed run does not bring back a key that was freed meanwhile', async () => {
  const { run, resume } = setUp({ approve: () => 'suspend' })
  await run('store("k", "first")', a)
  const paused = await run('store("k", "old")\nawait tools.refund({ id: 1 })', a)
  await run('store("k", undefined)', a)
  expect((await resume(paused.runId, approveAll(paused), a)).error.code).toBe('SESSION_CONFLICT')
  expect((await run('load("k")', a)).result).toBeUndefined()
})

test("a session's values are forgotten after sessionTimeout, which each change renews", async () => {
  const { run } = setUp({ limits: { sessionTimeout: 60_000 } })
  const clock = vi.spyOn(Date, 'now')
  onTestFinished(() => clock.mockRestore())
  const began = Date.now()
  const at = async (ms, source) => (clock.mockReturnValue(began + ms) && (await run(source, a))).result
  await at(0, 'store("k", 1)')
  await at(50_000, 'store("other", 1)')
  expect([await at(100_000, 'load("k")'), await at(111_000, 'load("k")')]).toEqual([1, undefined])
})

test('an ended session takes its paused runs with it', async () => {
  const { run, resume, endSession, effects } = setUp({ approve: () => 'suspend' })
  const paused = await run('tools.refund({ id: 1 })', a)
  await endSession('a')
  expect([(await resume(paused.runId, approveAll(paused), a)).error.code, effects]).toEqual(['ABORTED', []])
})

test.for(['this host', 'another host'])(
  'a script that is running when %s ends its session leaves nothing in it',
  async (who) => {
    const store = who === 'this host' ? undefined : createMemoryStore()
    const asked: string[] = []
    const tools = {
      end: tool(() => (store ? setUp({ store }) : host).endSession('a').then(() => ({ units: 1 })), { readOnly: true }),
      pay: tool(() => 1, { needsApproval: true }),
      later: tool(() => 1, { needsApproval: true }),
    }
    const host = setUp({
      store,
      tools,
      approve: ({ tool }) => asked.push(tool) && (tool === 'pay' ? 'session' : 'suspend'),
    })
    const run = (source) => host.run(source, { sessionId: 'a' })
    expect((await run('await tools.end(); await tools.pay(); store("k", 1)')).error.code).toBe('SESSION_CONFLICT')
    if (!store) expect(await host.describeTool.execute({ name: 'end' }, { sessionId: 'a' })).not.toContain('units')
    expect((await run('await tools.pay(); return (await load("k")) ?? "none"')).result).toBe('none')
    expect(asked).toEqual(['pay', 'pay'])
    expect((await run('await tools.end(); await tools.later()')).status).toBe('failed')

    await host.endSession('a')
    await run('store("k", 2)')
    expect((await run('load("k")')).result).toBe(2)
  },
)

test('a run that is being paused as its session ends cannot be resumed', async () => {
  const memory = createMemoryStore()
  async function writeRun(commit) {
    if (commit.head?.status === 'suspended') await endSession('a')
    return memory.writeRun(commit)
  }
  const paid = vi.fn()
  const { run, resume, endSession } = setUp({
    store: { ...memory, writeRun },
    tools: { pay: tool(paid, { needsApproval: true }) },
    approve: () => 'suspend',
  })
  const paused = await run('await tools.pay()', a)
  expect((await resume(paused.runId, approveAll(paused), a)).error.code).toBe('ABORTED')
  expect(paid).not.toHaveBeenCalled()
})
