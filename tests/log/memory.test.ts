import { createMemoryStore, ToolError } from '@errand/core'
import { expect, test, vi } from 'vitest'
import { approveAll, driver, setUp, tool } from '../setup.ts'
import { never, read } from './hosts.ts'

const limits = { maxJournalChars: 1_000_000 }
const session = { sessionId: 's' }
const pay = tool(() => 'paid', { needsApproval: true })

/** A store that holds back the commits with an entry of this type, until `open()`. */
function slowAt(type) {
  const memory = createMemoryStore()
  const waiting: (() => void)[] = []
  let isOpen = false
  async function writeRun(commit) {
    if (!isOpen && commit.entries.some((entry) => entry.type === type))
      await new Promise<void>((resolve) => waiting.push(resolve))
    return memory.writeRun(commit)
  }
  function open() {
    isOpen = true
    for (const resolve of waiting) resolve()
  }
  const holds = (count) => vi.waitFor(() => expect(waiting).toHaveLength(count), 20_000)
  return { store: { ...memory, writeRun }, open, holds }
}

test("a session's values count as memory, and a run that must drop them can still load and pause", async () => {
  const store = createMemoryStore()
  const { run, resume } = setUp({ store, limits, tools: { pay }, approve: () => 'suspend' })
  const get = vi.spyOn(store, 'get')
  const readsFor = async (chars) => {
    await setUp({ store }).run(`store("big", "x".repeat(${chars}))\nstore("n", 1)`, session)
    get.mockClear()
    expect((await run('return (await load("n")) + (await load("n"))', session)).result).toBe(2)
    return get.mock.calls.length
  }
  expect([await readsFor(900_000), await readsFor(1_100_000)]).toEqual([1, 2])
  const paused = await run('await load("n")\nreturn tools.pay()', session)
  expect((await resume(paused.runId, approveAll(paused), session)).result).toBe('paid')
})

test('a run is not shed while its pause is being stored', async () => {
  const { store, open, holds } = slowAt('released')
  const tools = { pay, big: read(({ chars }) => 'x'.repeat(chars)) }
  const { run, resume } = setUp({ store, limits, tools, approve: () => 'suspend' })
  const pausing = run('await tools.big({ chars: 700_000 })\nreturn tools.pay()')
  await holds(1)
  await run('(await tools.big({ chars: 400_000 })).length')
  open()
  const paused = await pausing
  expect((await resume(paused.runId, approveAll(paused))).result).toBe('paid')
}, 30_000)

test('stopped runs count as memory until the store has them, and only against large runs', async () => {
  const { store, open, holds } = slowAt('ended')
  const fail = read(() => Promise.reject(new ToolError('x'.repeat(300_000))))
  const { run } = setUp({ store, limits, tools: { pay: tool(() => 1), fail } })
  const heavy: Promise<any>[] = []
  for (let count = 1; count <= 3; count++) {
    heavy.push(run('await tools.pay()\nfor (;;) await tools.fail().catch(() => {})'))
    await holds(count)
  }
  expect((await run('1')).result).toBe(1)
  open()
  const failures = (await Promise.all(heavy)).map(({ calls }) => calls.length - 1)
  expect(failures).toEqual([4, 3, 1])
}, 30_000)

test('a run is not shed while it is being replayed', async () => {
  const store = createMemoryStore()
  const tools = { pay, big: read(({ chars }) => 'x'.repeat(chars)) }
  const { run } = setUp({ store, limits, tools, approve: () => 'suspend' })
  const paused = await run('await tools.big({ chars: 700_000 })\nreturn tools.pay()')
  function open(options) {
    const sandbox = driver.open(options)
    const rival = run('(await tools.big({ chars: 400_000 })).length')
    return { turn: (message) => rival.then(() => sandbox.turn(message)), close: () => sandbox.close() }
  }
  const { resume } = setUp({ store, limits, tools, driver: { ...driver, open, dispose() {} } })
  expect(await resume(paused.runId, approveAll(paused))).toMatchObject({ result: 'paid' })
})

test('an input that does not fit is never logged', async () => {
  const { run } = setUp({ limits, tools: { send: tool(() => 1) } })
  const { error, calls } = await run('await tools.send()\nawait tools.send({ text: "x".repeat(1_100_000) })')
  expect([error.code, calls.length]).toEqual(['LIMIT_EXCEEDED', 1])
  expect((await run('tools.send({ text: "x".repeat(900_000) })')).result).toBe(1)
})

test('large logs are read in turn, a small one does not wait, and one that stalls gives way', async () => {
  const memory = createMemoryStore()
  const tools = { pay, big: read(({ chars }) => 'x'.repeat(chars)) }
  const { run } = setUp({ store: memory, tools, approve: () => 'suspend' })
  const pause = async (chars) => (await run(`await tools.big({ chars: ${chars} })\nawait tools.pay()`)).runId
  const [stalled, large, small] = [await pause(5_000_000), await pause(5_000_000), await pause(1)]
  const asked: string[] = []
  function readRun(runId, after) {
    if (after === 0) asked.push(runId)
    return after === 0 && runId === stalled ? never() : memory.readRun(runId, after)
  }
  const { runs } = setUp({ store: { ...memory, readRun } })
  void runs.get(stalled)
  const results = await Promise.all([runs.get(large), runs.get(small)])
  expect(results.map(({ status }) => status)).toEqual(['suspended', 'suspended'])
  expect(asked.at(-1)).toBe(large)
})

test("another session's log is not read", async () => {
  const store = createMemoryStore()
  const { run, runs } = setUp({ store, tools: { pay }, approve: () => 'suspend' })
  const { runId } = await run('tools.pay()', session)
  const readRun = vi.spyOn(store, 'readRun')
  expect((await runs.get(runId, { sessionId: 'other' })).error.name).toBe('RunNotFound')
  expect(readRun.mock.results.flatMap(({ value }) => value.entries)).toEqual([])
})

test('a commit does not wait for the readers of large logs', async () => {
  const memory = createMemoryStore()
  const readRun = vi.fn((runId, after) => (after === 0 ? never() : memory.readRun(runId, after)))
  const { run, runs } = setUp({ store: { ...memory, readRun }, tools: { big: tool(() => 'x'.repeat(5_000_000)) } })
  const { runId } = await run('(await tools.big()).length')
  for (let count = 0; count < 100; count++) void runs.get(runId)
  expect((await run('await tools.big()\nawait tools.big()')).status).toBe('completed')
})

test.each([
  ['running', {}],
  ['shed', limits],
])("a head tells readers the size of a %s run's stored log", async (_, limits) => {
  const store = createMemoryStore()
  const size = tool((_, { runId }) => store.readRun(runId, 0).head.chars)
  const { run } = setUp({ store, limits, tools: { size, big: read(() => 'x'.repeat(400_000)) } })
  const { result } = await run('for (let n = 0; n < 4; n++) await tools.size(), await tools.big()\nreturn tools.size()')
  expect(result).toBeGreaterThan(1_600_000)
})
