import { createMemoryStore } from '@errand/core'
import { expect, test } from 'vitest'
import { approveAll, setUp, sleep, statuses, tool } from '../setup.ts'
import { never } from './hosts.ts'

/** A store whose `stalled` methods never answer. */
function stalling() {
  const stalled = new Set()
  const methods = Object.entries<any>(createMemoryStore()).map(([name, method]) => [
    name,
    (...args) => (stalled.has(name) ? never() : method(...args)),
  ])
  return { store: Object.fromEntries(methods), stalled }
}

test.each([
  ['readRun', 'timeout'],
  ['readRun', 'signal'],
  ['writeRun', 'timeout'],
  ['writeRun', 'signal'],
])('a stalled %s does not hold resume past its %s, and the run can be resumed later', async (method, limit) => {
  const { store, stalled } = stalling()
  const options = { store, tools: { pay: tool(() => 'paid', { needsApproval: true }) }, approve: () => 'suspend' }
  const paused = await setUp(options).run('tools.pay()')
  const { resume } = setUp({ ...options, ...(limit === 'timeout' && { timeout: 50 }) })
  stalled.add(method)
  const signal = limit === 'signal' ? AbortSignal.timeout(50) : undefined
  expect((await resume(paused.runId, approveAll(paused), { signal })).error.message).toMatch(/did not answer in time/)
  stalled.clear()
  expect((await resume(paused.runId, approveAll(paused))).result).toBe('paid')
})

test('a store that stalls does not hold the undo of a failed run for ever', async () => {
  const { store, stalled } = stalling()
  const pay = tool(() => void stalled.add('writeRun'), { undo() {} })
  const { run } = setUp({ store, tools: { pay }, undoOnFailure: true, timeout: 1500 })
  expect(await run('await tools.pay()\noops()')).toMatchObject({ status: 'interrupted', calls: [{ status: 'ok' }] })
}, 30_000)

test.each(['readRun', 'writeRun'])('a stalled %s does not hold undo past its signal', async (method) => {
  const { store, stalled } = stalling()
  const { run, runs } = setUp({ store, tools: { pay: tool(() => 1, { undo() {} }) } })
  const { runId } = await run('tools.pay()')
  stalled.add(method)
  expect((await runs.undo(runId, { signal: AbortSignal.timeout(50) })).error.message).toMatch(/did not answer in time/)
  stalled.clear()
  expect((await runs.undo(runId)).undone).toHaveLength(1)
})

test('a run whose failure the store has not taken is interrupted, since another host may go on with it', async () => {
  const memory = createMemoryStore()
  let cancelling: Promise<unknown> | undefined
  const writeRun = (commit) => (cancelling ? Promise.reject(new Error('It is away.')) : memory.writeRun(commit))
  const pay = tool((_, { runId }) => {
    cancelling = runs.cancel(runId).catch(({ message }) => message)
    return never()
  })
  const { run, runs } = setUp({ store: { ...memory, writeRun }, tools: { pay } })
  expect([(await run('tools.pay()')).status, await cancelling]).toEqual(['interrupted', "The host's store failed."])
})

test('a stored run whose values the store is slow to take is interrupted, and commits them once', async () => {
  const memory = createMemoryStore()
  const abort = new AbortController()
  async function put(key, text, options) {
    await memory.put(key, text, options)
    abort.abort()
    return never()
  }
  const { run, resume } = setUp({ store: { ...memory, put } })
  const source = 'await tools.invoice({ id: 1 })\nstore("n", ((await load("n")) ?? 0) + 1)'
  const { status, runId } = await run(source, { sessionId: 's', signal: abort.signal })
  expect([status, (await resume(runId, {}, { sessionId: 's' })).status]).toEqual(['interrupted', 'completed'])
  expect((await run('load("n")', { sessionId: 's' })).result).toBe(1)
})

test('a load that fails lets the write beside it finish', async () => {
  const memory = createMemoryStore()
  const started = Promise.withResolvers<void>()
  const get = () => started.promise.then(() => Promise.reject(new Error('It is away.')))
  const tools = { pay: tool(() => Promise.all([started.resolve(), sleep(20)])) }
  const { run } = setUp({ store: { ...memory, get }, tools })
  const cut = await run('await Promise.all([tools.pay(), load("k")])', { sessionId: 's' })
  expect([cut.status, ...statuses(cut)]).toEqual(['interrupted', 'ok'])
  expect((await setUp({ store: memory, tools }).resume(cut.runId, {}, { sessionId: 's' })).status).toBe('completed')
})
