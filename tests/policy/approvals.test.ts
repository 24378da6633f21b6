import { createMemoryStore } from '@errand/core'
import { expect, test, vi } from 'vitest'
import { setUp, sleep, statuses, tool } from '../setup.ts'

const REFUNDS =
  'return (await Promise.allSettled([1, 2, 3].map((id) => tools.refund({ id })))).map((r) => r.value ?? r.reason.name)'

test('each call is approved or declined by itself', async () => {
  const { run, effects, events } = setUp({ approve: ({ input }) => input.id !== 2 })
  const done = await run(REFUNDS)
  expect([done.result, statuses(done)]).toEqual([
    ['ok', 'ApprovalDeclined', 'ok'],
    ['ok', 'declined', 'ok'],
  ])
  expect(effects).toEqual(['refund 1', 'refund 3'])
  expect(events.filter(({ type }) => type === 'code_mode:approval_requested')).toHaveLength(3)
})

test("'run' asks once for a bulk write, and again in the next run", async () => {
  const approve = vi.fn(async () => 'run')
  const { run, effects } = setUp({ approve })
  await run('await Promise.all(Array.from({ length: 50 }, (_, id) => tools.refund({ id })))')
  expect([approve.mock.calls.length, effects.length]).toEqual([1, 50])
  await run('await tools.refund({ id: 1 })')
  expect(approve).toHaveBeenCalledTimes(2)
})

test('needsApproval may depend on the input', async () => {
  const { run } = setUp({ tools: { pay: tool(() => 'paid', { needsApproval: async ({ cents }) => cents > 100 }) } })
  expect(
    (await run('return [await tools.pay({ cents: 1 }), await tools.pay({ cents: 101 }).catch((e) => e.name)]')).result,
  ).toEqual(['paid', 'ApprovalRequired'])
})

test("the run's clock stops while a person decides", async () => {
  const { run } = setUp({ timeout: 1500, approve: () => sleep(2000).then(() => true) })
  expect(await run('tools.refund({ id: 1 })')).toMatchObject({ result: 'ok' })
})

test('the input that was approved is the input that runs', async () => {
  const approve = ({ input }) => {
    input.id = 666
    return true
  }
  const { run, effects } = setUp({ approve })
  await run('const input = { id: 1 }\nconst call = tools.refund(input)\ninput.id = 2\nawait call')
  expect(effects).toEqual(['refund 1'])
})

test('no answer in time is a refusal, and a late yes runs nothing', async () => {
  const { run, effects } = setUp({ approve: () => sleep(100).then(() => true), limits: { approvalTimeout: 10 } })
  expect((await run('await tools.refund({ id: 1 })')).error).toMatchObject({
    name: 'ApprovalDeclined',
    message: expect.stringContaining('approvalTimeout'),
  })
  await sleep(150)
  expect(effects).toEqual([])
})

test('a yes that comes after the run has ended runs nothing', async () => {
  const { run, effects } = setUp({ approve: () => sleep(200).then(() => true) })
  expect(statuses(await run('Promise.race([tools.refund({ id: 1 }), tools.stock()])'))).toEqual(['cancelled', 'ok'])
  await sleep(250)
  expect(effects).toEqual([])
})

test('maxApprovals counts only the questions that were not answered yes', async () => {
  const limits = { maxApprovals: 2 }
  expect((await setUp({ approve: () => true, limits }).run(REFUNDS)).result).toEqual(['ok', 'ok', 'ok'])
  const pestering = await setUp({ approve: () => false, limits }).run(REFUNDS)
  expect([pestering.result, statuses(pestering)]).toEqual([
    ['ApprovalDeclined', 'ApprovalDeclined', 'CallLimitReached'],
    ['declined', 'declined', 'cancelled'],
  ])
})

test.each([[() => 'yes'], [() => undefined], [() => Promise.reject(new Error('down'))]])(
  'an approve that gives no answer ends the run',
  async (approve) => {
    const { run, effects } = setUp({ approve })
    expect([(await run(REFUNDS)).error.code, effects]).toEqual(['POLICY_ERROR', []])
  },
)

test('practice mode runs nothing, asks nobody, still validates, and says so', async () => {
  const outputSchema = { type: 'object', properties: { id: { type: 'integer', examples: [9] } } }
  const pay = tool(() => expect.unreachable(), {
    needsApproval: true,
    inputSchema: { type: 'object', required: ['to'] },
    outputSchema,
  })
  const view = await setUp({ tools: { pay }, practice: true }).tool.execute({
    code: 'return [await tools.pay({ to: 1 }), await tools.pay().catch((e) => e.name)]',
  })
  expect(view).toMatchObject({ result: [{ id: 9 }, 'ValidationError'], logs: [expect.stringContaining('not real')] })
})

test('a slow store does not part decisions that are given together', async () => {
  const store = createMemoryStore()
  const pay = vi.fn()
  const { run } = setUp({
    store: { ...store, get: (key) => sleep(2).then(() => store.get(key)) },
    tools: { pay: tool(pay, { needsApproval: true }) },
    approve: ({ input }) => input.n !== 3,
  })
  await run('await Promise.all(Array.from({ length: 25 }, (_, n) => tools.pay({ n })))', { sessionId: 's' })
  expect(pay).toHaveBeenCalledTimes(24)
})

test.each(['run', 'session'])(
  'an approval for the %s covers one tool, whatever others have its name',
  async (decision) => {
    const [send, own, other] = [1, 2, 3].map(() => tool(() => 1, { needsApproval: true }))
    const parentOf = (child) => tool((_, { tools }) => tools.send.execute({}), { tools: { send: child } })
    const tools = { send, shares: parentOf(send), owns: parentOf(own), ownsOther: parentOf(other) }
    const approve = vi.fn(() => decision)
    const { run } = setUp({ tools, approve })
    const source = 'for (const name of ["owns", "owns", "send", "shares", "ownsOther"]) await tools[name]({})'
    const { calls } = await run(source, { sessionId: 'a' })
    const askedBy = approve.mock.calls.map(([{ parentId }]) => calls.find(({ id }) => id === parentId)?.tool)
    expect(askedBy).toEqual(['owns', undefined, 'ownsOther'])
    await run(source, { sessionId: 'a' })
    expect(approve).toHaveBeenCalledTimes(decision === 'run' ? 6 : 3)
  },
)
