import { createMemoryStore, ToolError } from '@errand/core'
import { expect, onTestFinished, test, vi } from 'vitest'
import { approveAll, setUp, sleep, statuses, tool } from '../setup.ts'
import { read, sharedStore } from './hosts.ts'

const suspending = { approve: () => 'suspend' }
const session = { sessionId: 's' }

test('runs that are resumed at once keep to their share of maxConcurrentRuns, and the others stay paused', async () => {
  const tools = { pay: tool(() => 'paid', { needsApproval: true }) }
  const { run, resume, runs } = setUp({ ...suspending, tools, limits: { maxConcurrentRuns: 4 } })
  const paused: any[] = []
  for (let count = 0; count < 5; count++) paused.push(await run('tools.pay()', session))
  const results = await Promise.all(paused.map((each) => resume(each.runId, approveAll(each), session)))
  expect(results.map(({ result, error }) => result ?? error.code).join()).toBe(
    'paid,paid,paid,LIMIT_EXCEEDED,LIMIT_EXCEEDED',
  )
  expect((await runs.list({ status: 'suspended' })).runs).toHaveLength(2)
})

test('drain waits for a run that is just being taken up', async () => {
  const memory = createMemoryStore()
  let drained: Promise<unknown> | undefined
  async function writeRun(commit) {
    const isSaved = await memory.writeRun(commit)
    if (commit.entries.some(({ type }) => type === 'resumed'))
      drained = drain().then(async () => (await runs.find(commit.runId)).status)
    return isSaved
  }
  const { run, resume, runs, drain } = setUp({ ...suspending, store: { ...memory, writeRun } })
  const paused = await run('await tools.refund({ id: 1 })')
  await resume(paused.runId, approveAll(paused))
  expect(await drained).toBe('interrupted')
})

test('a second resume waits for the first only until its own signal', async () => {
  const second = new AbortController()
  let answer: (value: string) => void
  const pay = () =>
    new Promise((resolve) => {
      answer = resolve
      second.abort()
    })
  const { run, resume } = setUp({ ...suspending, tools: { pay: tool(pay, { needsApproval: true }) } })
  const paused = await run('tools.pay()')
  const first = resume(paused.runId, approveAll(paused))
  expect((await resume(paused.runId, approveAll(paused), { signal: second.signal })).error.code).toBe('ABORTED')
  answer('paid')
  expect((await first).result).toBe('paid')
})

/** Five due runs, of which no three fit in memory together. */
async function largeRuns(store = createMemoryStore()) {
  const tools = { big: read(() => 'x'.repeat(400_000)), pay: tool(() => 'paid', { needsApproval: true }) }
  const host = setUp({ ...suspending, store, tools, limits: { maxJournalChars: 1_000_000 } })
  const runIds: string[] = []
  for (let count = 0; count < 5; count++) {
    const paused = await host.run('await tools.big()\nreturn tools.pay()')
    await host.runs.answer(paused.runId, approveAll(paused))
    runIds.push(paused.runId)
  }
  return { ...host, runIds }
}

test('a paused run for which memory is short stays paused', async () => {
  const { resume, runIds } = await largeRuns()
  const [first, ...others] = await Promise.all(runIds.map((runId) => resume(runId)))
  expect([first.result, ...new Set(others.map(({ error }) => error.code))]).toEqual(['paid', 'LIMIT_EXCEEDED'])
  for (const runId of runIds) expect((await resume(runId)).result).toBe('paid')
})

test('autoResume reads no more logs at once than fit in memory', async () => {
  const { runs } = await largeRuns()
  const told: unknown[] = []
  onTestFinished(runs.autoResume({ onResult: ({ result }) => told.push(result), onError: (error) => told.push(error) }))
  await vi.waitFor(() => expect(told.length).toBeGreaterThan(4), 20_000)
  expect(told).toEqual(Array(5).fill('paid'))
}, 30_000)

test.each(['dispose', 'drain'])(
  'autoResume takes up no run after %s, though it had asked for its context',
  async (how) => {
    const host = setUp()
    const { runId } = await host.runs.create('tools.invoice({ id: 1 })')
    await new Promise((resolve) => host.runs.autoResume({ contextFor: () => host[how]().then(resolve) }))
    await sleep(50)
    expect(await host.runs.events(runId)).toHaveLength(2)
  },
)

test.each(['child', 'undo'])('a failure that repeats before a deadly %s is no progress', async (kind) => {
  const start = sharedStore()
  let deaths = 0
  /** Gives what the work gives on a new host, or nothing if that host dies. */
  const onNewHost = (work): Promise<any> =>
    new Promise((resolve) => {
      const die = () => {
        deaths++
        resolve(undefined)
        return host.die()
      }
      const refuse = () => Promise.reject(new ToolError('Refused.'))
      const order = (_, { tools }) => tools.check.execute({}).catch(() => tools.ship.execute({}))
      const children = { check: read(refuse), ship: tool(die, { idempotent: true }) }
      const host = start({
        tools: {
          order: tool(order, { idempotent: true, tools: children }),
          pay: tool(() => 1, { idempotent: true, undo: die }),
          mail: tool(() => 1, { undo: refuse }),
        },
      })
      work(host).then(resolve)
    })
  await onNewHost(({ run }) => run(kind === 'child' ? 'tools.order()' : 'await tools.pay()\nawait tools.mail()'))
  const [{ runId }] = (await start().runs.list()).runs
  if (kind === 'undo') await onNewHost(({ runs }) => runs.undo(runId))
  let result: any
  while (!result && deaths < 9) result = await onNewHost(({ runs }) => runs.advance(runId))
  expect([deaths, statuses(result)[0]]).toEqual([4, 'unknown'])
})
