import { ToolError } from '@errand/core'
import { expect, test, vi } from 'vitest'
import { setUp, statuses, tool } from '../setup.ts'
import { retryOf, sharedStore } from './hosts.ts'

const CREDIT = 'for (const id of [1, 2, 3]) await tools.credit({ id })'
const summaries = (records) => records.map(({ tool, summary }) => `${tool}${summary}`)

function ledger(more = {}) {
  const books = { lines: [] as string[], refused: 0, keys: new Set() }
  const execute = ({ id }, { idempotencyKey }) => {
    if (id === books.refused) throw new ToolError('Refused.')
    books.lines.push(`+${id}`)
    books.keys.add(idempotencyKey)
    return { receipt: id }
  }
  const undo = ({ output }) => void books.lines.push(`-${output.receipt}`)
  return Object.assign(books, { credit: tool(execute, { undo, ...more }) })
}

test('undo goes backwards, once, and a retry then writes afresh with new keys', async () => {
  const books = Object.assign(ledger(), { refused: 3 })
  const { run, runs } = setUp({ tools: { credit: books.credit } })
  const failed = await run(CREDIT)
  const reports = await Promise.all([runs.undo(failed.runId), runs.undo(failed.runId)])
  for (const { undone } of reports) expect(summaries(undone)).toEqual(['credit{"id":2}', 'credit{"id":1}'])
  expect(statuses(await runs.get(failed.runId))).toEqual(['undone', 'undone', 'error'])
  books.refused = 0
  await run(retryOf(failed, CREDIT))
  expect([books.lines.join(' '), books.keys.size]).toEqual(['+1 +2 -2 -1 +1 +2 +3', 5])
})

test('it reports what failed and what has no undo, and can be asked again', async () => {
  const undo = vi.fn().mockRejectedValueOnce(new ToolError('Not now.'))
  const { run, runs } = setUp({
    tools: { mail: tool(() => 1), credit: { tool: tool(() => 'raw'), undo, onOutput: () => 'masked' } },
  })
  const { runId } = await run('await tools.credit({ id: 1 })\nawait tools.mail({})\nawait tools.credit({ id: 2 })')
  expect(await runs.undo(runId, { context: 'ann' })).toMatchObject({
    undone: [{ summary: '{"id":1}' }],
    failed: [{ summary: '{"id":2}', status: 'ok', message: 'Not now.' }],
    noUndo: [{ tool: 'mail' }],
  })
  expect(undo.mock.calls[0]).toMatchObject([{ input: { id: 2 }, output: 'raw' }, { context: 'ann' }])
  expect([(await runs.undo(runId)).failed, undo.mock.calls.length]).toEqual([[], 3])
})

test("a run that has not ended, or is another session's, is not undone", async () => {
  const books = ledger()
  const { run, runs } = setUp({
    tools: { credit: books.credit, ask: tool(() => 1, { needsApproval: true }) },
    approve: () => 'suspend',
  })
  const session = { sessionId: 's' }
  const { runId } = await run('await tools.credit({ id: 1 })\nawait tools.ask()', session)
  expect((await runs.undo(runId, session)).error.message).toContain('Cancel it first')
  await runs.cancel(runId, session)
  expect([(await runs.undo(runId)).error.name, books.lines]).toEqual(['RunNotFound', ['+1']])
  expect((await runs.undo(runId, session)).undone).toHaveLength(1)
})

test.each([true, false])(
  'an undo goes on after a death, and repeats a step only if that is idempotent (%s)',
  async (idempotent) => {
    const [start, books] = [sharedStore(), ledger({ idempotent })]
    const dying = { ...books.credit, undo: (call) => (call.input.id === 2 ? first.die() : books.credit.undo(call)) }
    const first = start({ tools: { credit: dying } })
    const { runId } = await first.run(CREDIT)
    void first.runs.undo(runId)
    const { runs, resume } = start({ tools: { credit: books.credit } })
    await vi.waitUntil(async () => (await runs.list({ status: 'interrupted' })).runs.length, { timeout: 30_000 })
    const done = await resume(runId, {})
    expect([done.status, statuses(done)]).toEqual([
      'completed',
      ['undone', idempotent ? 'undone' : 'unknown', 'undone'],
    ])
    if (!idempotent) await runs.settle(runId, done.calls[1].id, { made: true })
    await runs.undo(runId)
    expect(books.lines.slice(3).sort()).toEqual(['-1', '-2', '-3'])
  },
)

test('undoing a retry takes back the writes that it reused too', async () => {
  const books = Object.assign(ledger(), { refused: 3 })
  const { run, runs } = setUp({ tools: { credit: books.credit } })
  const failed = await run(CREDIT)
  books.refused = 0
  const retried = await run(retryOf(failed, CREDIT))
  expect((await runs.undo(failed.runId)).error.message).toContain(retried.runId)
  await runs.undo(retried.runId)
  expect([books.lines.join(' '), statuses(await runs.get(retried.runId))]).toEqual([
    '+1 +2 +3 -3 -2 -1',
    ['undone', 'undone', 'undone'],
  ])
})

test("a tool's children are undone, unless it has an undo of its own", async () => {
  const books = ledger()
  const parent = (more) =>
    tool((input, { tools }) => tools.credit.execute(input), { tools: { credit: books.credit }, ...more })
  const { run, runs } = setUp({
    tools: { plain: parent({}), whole: parent({ undo: () => books.lines.push('whole') }) },
  })
  await runs.undo((await run('await tools.plain({ id: 1 })\nawait tools.whole({ id: 2 })')).runId)
  expect(books.lines.join(' ')).toBe('+1 +2 whole -1')
})

test('with undoOnFailure the model is told which writes stand', async () => {
  const books = Object.assign(ledger(), { refused: 3 })
  const { tool: execute } = setUp({ tools: { credit: books.credit, mail: tool(() => 1) }, undoOnFailure: true })
  expect((await execute.execute({ code: `await tools.mail({})\n${CREDIT}` })).calls.items).toEqual([
    'error: credit({"id":3})',
    'ok: mail({})',
    'undone: credit({"id":1})',
    'undone: credit({"id":2})',
  ])
})

test('every run of a chain of retries shows a write as undone', async () => {
  const { run, runs } = setUp({ tools: { pay: tool(() => 1, { undo() {} }) } })
  const source = 'await tools.pay({})\noops()'
  const first = await run(source)
  const second = await run(retryOf(first, source))
  const third = await run(retryOf(second, source))
  expect((await runs.undo(first.runId)).undone).toHaveLength(1)
  for (const { runId } of [first, second, third]) expect(statuses(await runs.get(runId))).toEqual(['undone'])
})

test('drainSignal leaves an undo interrupted, and resume finishes it', async () => {
  const drain = new AbortController()
  const { run, runs, resume } = setUp({ tools: { pay: tool(() => 1, { undo: () => drain.abort() }) } })
  const { runId } = await run('await tools.pay()\nawait tools.pay()')
  expect((await runs.undo(runId, { drainSignal: drain.signal })).undone).toHaveLength(1)
  expect((await runs.get(runId)).status).toBe('interrupted')
  expect(statuses(await resume(runId))).toEqual(['undone', 'undone'])
})

test('a run can be undone after a retry that died before it had stored what it took over', async () => {
  const tools = { pay: tool(() => 1, { undo() {} }) }
  const start = sharedStore({ tools })
  const { run, runs } = start()
  const failed = await run('await tools.pay()\noops()')
  await new Promise<void>((died) => {
    const check = () => Promise.all([died(), host.die()])
    const host = start({ check })
    host.run(retryOf(failed, 'await tools.pay()'))
  })
  const [retry] = (await runs.list({ status: 'interrupted' })).runs
  expect((await runs.undo(failed.runId)).error.message).toMatch(`its retry ${retry.runId} is interrupted`)
  await runs.cancel(retry.runId)
  expect((await runs.undo(failed.runId)).undone).toHaveLength(1)
  expect(statuses(await runs.get(failed.runId))).toEqual(['undone'])
  expect((await run(retryOf(failed, 'await tools.pay()'))).calls[0].reused).toBeUndefined()
})
