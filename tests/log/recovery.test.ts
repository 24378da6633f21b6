import { createMemoryStore } from '@errand/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { z } from 'zod'
import { approveAll, setUp, sleep, statuses, tool } from '../setup.ts'
import { never, read, retryOf, sharedStore } from './hosts.ts'

const PAY = 'const paid = []\nfor (let id = 1; id <= 5; id++) paid.push(await tools.pay({ id }))\nreturn paid'

/** A host dies within the third payment. Gives the next host. */
async function afterDeath(more = {}, source = PAY) {
  const [start, calls] = [sharedStore(), [] as any[]]
  const pay = (die?) =>
    tool((input, { idempotencyKey }) => {
      calls.push({ ...input, idempotencyKey })
      return die && input.id === 3 ? die() : input.id
    }, more)
  const first = start({ tools: { pay: pay(() => first.die()) } })
  void first.run(source, { intent: 'Pay five' })
  const next = start({ tools: { pay: pay() } })
  await vi.waitUntil(() => calls.length === 3, { timeout: 30_000 })
  const { runs } = await next.runs.list({ status: 'interrupted' })
  expect(runs).toMatchObject([{ status: 'interrupted', intent: 'Pay five' }])
  return { ...next, runId: runs[0].runId, calls, ids: () => calls.map(({ id }) => id) }
}

test('an idempotent write that was in flight runs again, with the same key and input', async () => {
  const inputSchema = z.object({ id: z.number(), nonce: z.string().default(() => crypto.randomUUID()) })
  const { resume, runId, calls } = await afterDeath({ idempotent: true, inputSchema })
  expect((await resume(runId, {})).result).toEqual([1, 2, 3, 4, 5])
  expect(calls[3]).toEqual(calls[2])
  expect(new Set(calls.map(({ idempotencyKey }) => idempotencyKey)).size).toBe(5)
})

test.each([
  [{ made: true, output: 'found' }, [1, 2, 'found', 4, 5], [1, 2, 3, 4, 5]],
  [{ made: false }, [1, 2, 3, 4, 5], [1, 2, 3, 3, 4, 5]],
])('any other holds the run until the host settles it as %j', async (finding, result, made) => {
  const { resume, runs, runId, ids } = await afterDeath()
  const held = await resume(runId, {})
  expect([held.status, statuses(held), ids()]).toEqual(['interrupted', ['ok', 'ok', 'unknown'], [1, 2, 3]])
  await expect(runs.settle(runId, held.calls[0].id, { made: false })).rejects.toThrow('on record as ok')
  await runs.settle(runId, held.calls[2].id, finding)
  expect([(await resume(runId, {})).result, ids()]).toEqual([result, made])
})

test('a retry takes an interrupted run over, which then cannot be resumed', async () => {
  const { run, resume, runId, ids } = await afterDeath()
  const done = await run(retryOf({ runId }, PAY, { made: { [`${runId}-3`]: true } }))
  expect([done.status, (await resume(runId, {})).error.code, ids()]).toEqual(['completed', 'ABORTED', [1, 2, 3, 4, 5]])
})

test('a run that only reads and succeeds touches no store', async () => {
  const store = new Proxy({}, { get: () => () => expect.unreachable() })
  expect((await setUp({ store, tools: { get: read(() => 1) } }).run('tools.get()', { sessionId: 's' })).result).toBe(1)
})

test("a turn's writes share one commit, and writes in turn take one each", async () => {
  const memory = createMemoryStore()
  const writeRun = vi.fn(memory.writeRun)
  const { run } = setUp({ store: { ...memory, writeRun }, tools: { pay: tool(() => 1) } })
  await run('await Promise.all(Array.from({ length: 20 }, (_, id) => tools.pay({ id })))')
  const starts = writeRun.mock.calls.map(
    ([{ entries }]: any) => entries.filter(({ type }) => type === 'callStarted').length,
  )
  expect(starts.filter(Boolean)).toEqual([20])
})

test('drain lets the call in flight finish, and another host does the rest', async () => {
  const [start, paid] = [sharedStore(), [] as number[]]
  let drained: any
  const pay = tool(async ({ id }) => {
    if (id === 2) drained = old.drain()
    await sleep(20)
    return paid.push(id)
  })
  const old = start({ tools: { pay } })
  const left = await old.run(PAY)
  await drained
  expect([left.status, statuses(left), old.events.at(-1).type]).toEqual([
    'interrupted',
    ['ok', 'ok'],
    'code_mode:execution_interrupted',
  ])
  const late = await old.run('return tools.pay({ id: 9 })')
  expect([late.status, paid]).toEqual(['interrupted', [1, 2]])
  const next = start({ tools: { pay } })
  for (const { runId } of [left, late]) expect((await next.resume(runId, {})).status).toBe('completed')
  expect(paid).toEqual([1, 2, 3, 4, 5, 9])
})

test.each(['die', 'drain'])(
  'a run that is taken up after its host had to %s does not overwrite a newer value',
  async (end) => {
    const [start, session] = [sharedStore(), { sessionId: 's' }]
    const first = start({ tools: { pay: tool(() => void first[end](), { idempotent: true }) } })
    void first.run('await tools.pay()\nawait tools.pay()\nstore("k", "old")', session)
    const { run, resume, runs } = start({ tools: { pay: tool(() => 1, { idempotent: true }) } })
    const { runId } = await vi.waitUntil(async () => (await runs.list({ status: 'interrupted' })).runs[0], 30_000)
    await run('store("k", "new")', session)
    await sleep(2)
    expect((await resume(runId, {}, session)).error.code).toBe('SESSION_CONFLICT')
    expect((await run('load("k")', session)).result).toBe('new')
  },
)

test('another host sees a run as running, with its events, and can cancel it', async () => {
  const start = sharedStore({ limits: { leaseMs: 6000 } })
  const [a, b, session] = [start(), start(), { sessionId: 's' }]
  const running = a.run('console.log("go")\nawait tools.invoice({ id: 1 })\nawait tools.hang()', session)
  const { runId } = a.events[0]
  await vi.waitUntil(async () => (await b.runs.get(runId, session)).calls.length === 2, { timeout: 30_000 })
  expect([(await b.runs.get(runId, session)).status, (await b.resume(runId, {}, session)).status]).toEqual([
    'running',
    'running',
  ])
  expect(JSON.stringify(await b.runs.events(runId, session))).toBe(JSON.stringify(a.events))

  for (const method of ['get', 'cancel'])
    expect((await b.runs[method](runId, { sessionId: 'other' })).error.name).toBe('RunNotFound')
  expect(await b.runs.events(runId)).toEqual([])
  await b.runs.cancel(runId, session)
  const ended = await running
  expect([ended.error.code, statuses(ended)]).toEqual(['ABORTED', ['ok', 'unknown']])
  expect(await b.runs.get(runId, session)).toEqual(ended)
})

test('each event has the same time live as in the log', async () => {
  let now = Date.now()
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => ++now)
  onTestFinished(() => clock.mockRestore())
  const leaving = new AbortController()
  const tools = { pay: tool(() => leaving.abort(), { needsApproval: true }), mail: tool(() => 1) }
  const { run, resume, runs, events } = setUp({ tools, approve: () => 'suspend' })
  const paused = await run('await tools.pay(); await tools.mail()')
  const drained = await resume(paused.runId, approveAll(paused), { drainSignal: leaving.signal })
  const ended = await resume(paused.runId)
  expect([paused, drained, ended].map(({ status }) => status)).toEqual(['suspended', 'interrupted', 'completed'])
  const times = (all) => all.map(({ type, timestamp }) => [type, timestamp])
  expect(times(events)).toEqual(times(await runs.events(paused.runId)))
})

test('runs are listed newest first, a page at a time, with those that only this host knows', async () => {
  const { run, runs } = setUp({ tools: { pay: tool(() => 1), hang: read(never) } })
  const abort = new AbortController()
  const made: string[] = []
  for (const sessionId of ['a', 'b', 'a'])
    made.unshift((await run('tools.pay()', { sessionId }).finally(() => sleep(2))).runId)
  const hanging = run('tools.hang()', { sessionId: 'a', signal: abort.signal })
  await sleep(5)
  const first = await runs.list({ sessionId: 'a', limit: 2 })
  const second = await runs.list({ sessionId: 'a', limit: 2, cursor: first.cursor })
  abort.abort()
  expect([...first.runs, ...second.runs].map(({ runId }) => runId)).toEqual([(await hanging).runId, made[0], made[2]])
  expect([first.runs[0].status, second.cursor]).toEqual(['running', undefined])
  await expect(runs.list({ status: 'paused' })).rejects.toThrow('status must be one of')
  await expect(runs.list({ session: 'a' })).rejects.toThrow('Did you mean sessionId')
})

test.each(['timeout', 'signal'])('a store that stalls does not hold a run past its %s', async (limit) => {
  const store = Object.fromEntries(Object.keys(createMemoryStore()).map((name) => [name, never]))
  const { run, effects } = setUp({ store })
  const options = limit === 'timeout' ? { timeout: 1500 } : { signal: AbortSignal.timeout(1500) }
  const { error, calls } = await run('await tools.invoice({ id: 1 })', options)
  expect([error.code, calls.filter(({ status }) => status !== 'cancelled'), effects]).toEqual([
    limit === 'timeout' ? 'TIMEOUT' : 'ABORTED',
    [],
    [],
  ])
})

test('a store with only get, put and delete still pauses, recovers and ends sessions', async () => {
  const { get, put, delete: remove } = createMemoryStore()
  const start = () => setUp({ store: { get, put, delete: remove }, approve: () => 'suspend' })
  const session = { sessionId: 's' }
  const [kept, ended] = [
    await start().run('tools.refund({ id: 1 })', session),
    await start().run('tools.refund({ id: 2 })', session),
  ]
  const { resume, endSession, runs, effects } = start()
  expect((await resume(kept.runId, approveAll(kept), session)).result).toBe('ok')
  await endSession('s')
  expect([(await resume(ended.runId, approveAll(ended), session)).error.code, effects]).toEqual([
    'ABORTED',
    ['refund 1'],
  ])
  await expect(runs.list()).rejects.toThrow('no listRuns')
})

test('run takes its own limits, which last through a pause, and refuses an unknown option', async () => {
  const { run, resume } = setUp({ approve: () => 'suspend' })
  const paused = await run('await tools.refund({ id: 1 })\nawait tools.stock()', { limits: { maxCalls: 1 } })
  expect((await resume(paused.runId, approveAll(paused))).error.code).toBe('LIMIT_EXCEEDED')
  await expect(run('1', { timeOut: 5 })).rejects.toThrow('Did you mean timeout')
  await expect(run('1', { limits: { maxCall: 5 } })).rejects.toThrow('is not a limit')
})

test('one session cannot take all of maxConcurrentRuns', async () => {
  const { run, dispose } = setUp({ limits: { maxConcurrentRuns: 4 } })
  const hogs = Array.from({ length: 6 }, () => run('tools.hang()', { sessionId: 'hog' }))
  expect((await hogs[3]).error.message).toContain("this session's share")
  expect((await run('1', { sessionId: 'other' })).result).toBe(1)
  await dispose()
  expect((await Promise.all(hogs)).map(({ error }) => error.code).filter((code) => code === 'ABORTED')).toHaveLength(3)
})

test('when memory is short the heaviest run fails, with its record whole, and the others go on', async () => {
  const tools = { big: tool(() => 'x'.repeat(400_000)), small: tool(() => sleep(300)) }
  const { run } = setUp({ tools, limits: { maxJournalChars: 1_000_000 } })
  const [heavy, light] = await Promise.all([run('for (;;) await tools.big()'), run('await tools.small()\nreturn 1')])
  expect([heavy.error.code, statuses(heavy), light.result]).toEqual(['LIMIT_EXCEEDED', ['ok', 'ok', 'ok'], 1])
})

test('the sessions that fill the default store are the ones refused', async () => {
  const { run } = setUp({ store: createMemoryStore({ maxChars: 1_000_000 }), approve: () => 'suspend' })
  const ends: string[] = []
  for (let n = 0; n < 12; n++)
    ends.push((await run('store("k", "x".repeat(100_000))', { sessionId: `heavy ${n}` })).error?.code)
  expect(ends.slice(6)).toEqual([undefined, ...Array(5).fill('LIMIT_EXCEEDED')])
  expect((await run('store("k", 1)', { sessionId: 'light' })).status).toBe('completed')
  expect((await run('tools.refund({ id: 1 })', { sessionId: 'light' })).status).toBe('suspended')
})

test('outputs that are on their way to a script count as memory, though its log is shed', async () => {
  const { run } = setUp({ tools: { big: read(() => 'x'.repeat(400_000)) }, limits: { maxJournalChars: 1_000_000 } })
  const atOnce = await run('await Promise.all([1, 2, 3, 4, 5, 6].map((n) => tools.big({ n })))')
  expect(atOnce.error.message).toMatch(/short of memory/)
  expect((await run('for (const n of [1, 2, 3, 4, 5, 6]) await tools.big({ n })')).status).toBe('completed')
})
