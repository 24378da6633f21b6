import { expect, onTestFinished, test, vi } from 'vitest'
import { approveAll, setUp, sleep, statuses, tool } from '../setup.ts'
import { read, sharedStore } from './hosts.ts'

const job = (more = {}, options?) => tool(({ n }, { wait }) => wait({ n }, options), more)
const nap = (ms) => `await new Promise((wake) => setTimeout(wake, ${ms}))`

function autoResume(host, options = {}) {
  const results: any[] = []
  onTestFinished(host.runs.autoResume({ onResult: (result) => results.push(result), ...options }))
  return () => vi.waitUntil(() => results.shift(), { timeout: 30_000 })
}

test('a tool waits twelve times, each time on another host', async () => {
  const start = sharedStore({ tools: { job: job() } })
  let run = await start().run('let sum = 0\nfor (let n = 1; n <= 12; n++) sum += await tools.job({ n })\nreturn sum')
  expect(run).toMatchObject({
    status: 'suspended',
    approvals: [],
    waits: [{ tool: 'job', detail: { n: 1 } }],
    calls: [{ status: 'waiting' }],
  })
  while (run.status === 'suspended')
    run = await start().resume(run.runId, { [run.waits[0].id]: { value: run.waits[0].detail.n } })
  expect(run.result).toBe(78)
})

test('a value is validated as the output, an error is thrown, and a second answer changes nothing', async () => {
  const { run, resume } = setUp({ tools: { job: job({ outputSchema: { type: 'number' } }) } })
  const { runId, waits } = await run(
    'return Promise.all([1, 2, 3].map((n) => tools.job({ n }).catch((e) => `${e.name}: ${e.message}`)))',
  )
  const [a, b, c] = waits.map(({ id }) => id)
  expect((await resume(runId, { [a]: { value: 1 }, [b]: true })).waits).toHaveLength(2)
  const done = await resume(runId, { [a]: { value: 2 }, [b]: { value: 'two' }, [c]: { error: new Error('It broke.') } })
  expect(done.result).toEqual([1, expect.stringMatching(/^ValidationError/), 'ToolError: It broke.'])
  expect(statuses(done)).toEqual(['ok', 'ok', 'error'])
})

test.each(['this', 'another'])(
  'an answer that comes to %s host before the tool has returned is kept',
  async (which) => {
    const start = sharedStore()
    const early = tool(async (_, { runId, callId, wait }) => {
      const told = await (which === 'this' ? host : start()).resume(runId, { [callId]: { value: 'early' } })
      return wait(told.status)
    })
    const host = start({ tools: { early } })
    expect((await host.run('tools.early()')).result).toBe('early')
  },
)

test('an answer that comes while other calls are running is delivered at once', async () => {
  const gate = Promise.withResolvers()
  const tools = { job: job(), slow: read(() => gate.promise), open: tool(() => gate.resolve('opened')) }
  const start = sharedStore({ tools })
  const host = start()
  const running = host.run('return Promise.all([tools.slow(), tools.job({ n: 1 }).then(() => tools.open())])')
  const { runId, callId } = await vi.waitUntil(
    () => host.events.find(({ type }) => type === 'code_mode:external_wait'),
    { timeout: 30_000 },
  )
  expect((await start().resume(runId, { [callId]: { value: 1 } })).status).toBe('running')
  expect((await running).result[0]).toBe('opened')
})

test('a wait past its deadline fails, and a write is then unknown', async () => {
  const host = setUp({ tools: { job: job({}, { timeoutMs: 50 }) } })
  const { runId, waits, wakeAt } = await host.run('return tools.job({ n: 1 }).catch((e) => e.message)')
  expect(wakeAt).toBe(waits?.[0].deadline)
  await sleep(80)
  const late = await host.resume(runId, { [`${runId}-1`]: { value: 1 } })
  expect([late.result, statuses(late)]).toEqual([expect.stringContaining('deadline'), ['unknown']])
})

test('timers go by the real clock, so a timeout that passed during a pause wins', async () => {
  const { run, resume, effects } = setUp({ approve: () => 'suspend' })
  const paused = await run(
    'return Promise.race([tools.refund({ id: 1 }), new Promise((r) => setTimeout(r, 1500, "late"))])',
  )
  await sleep(paused.wakeAt - Date.now() + 5)
  expect([(await resume(paused.runId, approveAll(paused))).result, effects]).toEqual(['late', []])
})

test('a long sleep suspends, is not woken early, and wakes by itself', async () => {
  const host = setUp({ timeout: 2000, limits: { maxSleepMs: 4000 } })
  expect(host.systemPrompt).toContain('for up to 4 s')
  const asleep = await host.run(`${nap(2500)}\nreturn Date.now()`)
  expect([asleep.status, (await host.resume(asleep.runId, {})).status]).toEqual(['suspended', 'suspended'])
  expect(await host.view(asleep)).toMatchObject({
    status: 'waiting',
    logs: [expect.stringContaining('Do not send it again')],
  })
  expect((await autoResume(host)()).result).toBeGreaterThanOrEqual(asleep.wakeAt - 1)
  expect((await host.run(nap(5000))).error).toMatchObject({
    code: 'TIMEOUT',
    message: expect.stringContaining('maxSleepMs'),
  })
})

test('autoResume recovers a run in the context that it is given, and tries again if that fails', async () => {
  const start = sharedStore()
  const first = start({ tools: { put: tool(() => first.die(), { idempotent: true }) } })
  void first.run('tools.put()', { sessionId: 'ann' })
  const next = start({ tools: { put: tool((_, { context }) => context, { idempotent: true }) } })
  const contextFor = vi.fn(({ sessionId }) => sessionId).mockRejectedValueOnce(new Error('No directory.'))
  const onError = vi.fn()
  expect((await autoResume(next, { contextFor, onError })()).result).toBe('ann')
  expect(onError).toHaveBeenCalledOnce()
})

test('a run that kills its host each time is given up, and says so', async () => {
  const start = sharedStore()
  const results: any[] = []
  let deaths = 0
  const startHost = () => {
    const put = () => {
      deaths++
      stop()
      return host.die().finally(startHost())
    }
    const host = start({ tools: { put: tool(put, { idempotent: true }) } })
    const stop = host.runs.autoResume({ onResult: (result) => results.push(result) })
    onTestFinished(stop)
    return host
  }
  void startHost().run('tools.put()')
  await vi.waitUntil(() => results.length, { timeout: 30_000 })
  expect([results[0].error.name, statuses(results[0]), deaths]).toEqual(['RunGivenUp', ['unknown'], 4])
})

test('long jobs do not keep a due run waiting, and a backlog leaves room for a new run', async () => {
  const [begun, finish] = [[] as number[], Promise.withResolvers()]
  const tools = { long: read(({ n }) => begun.push(n) && finish.promise) }
  const host = setUp({ tools, limits: { maxConcurrentRuns: 160 } })
  const create = (count) =>
    Promise.all(Array.from({ length: count }, (_, n) => host.runs.create(`tools.long({ n: ${n} })`)))
  await create(110)
  const nextResult = autoResume(host)
  await vi.waitUntil(() => begun.length === 110, { timeout: 30_000 })
  await host.runs.create('return "awake"')
  expect((await nextResult()).result).toBe('awake')

  await create(60)
  await vi.waitUntil(() => begun.length === 120, { timeout: 30_000 })
  expect((await host.run('return 1')).result).toBe(1)
  finish.resolve(0)
  await vi.waitUntil(() => begun.length === 170, { timeout: 30_000 })
})

test('an early answer is kept for a read too, though the store did not know its run yet', async () => {
  const start = sharedStore()
  let told: any
  const early = read(async (_, { runId, callId, wait }) => {
    told = start({ tools: { early } }).resume(runId, { [callId]: { value: 'early' } })
    await sleep(20)
    return wait()
  })
  const host = start({ tools: { early } })
  const { runId } = await host.run('tools.early()')
  await told
  await vi.waitUntil(async () => (await host.runs.get(runId)).result === 'early', { timeout: 10_000 })
})

test('a wait runs out while other calls keep its run under way', async () => {
  const gate = Promise.withResolvers()
  const tools = { job: job({}, { timeoutMs: 20 }), slow: read(() => gate.promise), open: tool(() => gate.resolve(1)) }
  const run = await setUp({ tools }).run('await Promise.all([tools.slow(), tools.job({}).catch(() => tools.open())])')
  expect([run.status, statuses(run)]).toEqual(['completed', ['ok', 'unknown', 'ok']])
})

test('a call that waits for its answer cannot be settled as not made', async () => {
  const { run, runs } = setUp({ tools: { job: tool((_, { wait }) => wait()) } })
  const { runId, waits } = await run('tools.job()')
  await expect(runs.settle(runId, waits[0].id, { made: false })).rejects.toThrow('it waits for an answer')
})

test.each([
  [{ value: 1 }, 'ok'],
  [{ error: 'No.' }, 'error'],
])('a wait that was answered with %j is on record as %s, though its run ends first', async (answer, status) => {
  const { run, runs } = setUp({ tools: { job: tool((_, { wait }) => wait()) } })
  const { runId, waits } = await run('tools.job()')
  await runs.answer(runId, { [waits[0].id]: answer })
  expect((await runs.cancel(runId)).calls).toMatchObject([{ status }])
})

test('a call whose run is aborted as it is asked about is cancelled, and the run has failed', async () => {
  const abort = new AbortController()
  const { run, runs } = sharedStore({ approve: () => 'suspend' })()
  const onEvent = ({ type }) => type === 'code_mode:approval_requested' && abort.abort()
  const result = await run('await tools.invoice({ id: 1 })\ntools.refund({ id: 1 })', { signal: abort.signal, onEvent })
  const expected = { status: 'failed', calls: [{ status: 'ok' }, { status: 'cancelled' }] }
  expect([result, await runs.get(result.runId)]).toMatchObject([expected, expected])
})
