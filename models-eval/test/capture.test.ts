import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { limits } from '../eval-config.ts'
import { competent, inCode, isJudge, openBench, script } from './loopback/bench.ts'

const call = (name, input = {}) => ({ calls: [{ name, input }] })

function setLimits(changes) {
  const before = { ...limits }
  Object.assign(limits, changes)
  onTestFinished(() => void Object.assign(limits, before))
}

test('failures, redundant checks, calls and turns are counted in each mode', async () => {
  const code = [
    script('const = 1'),
    script('await tools.getSchemaInfo({}); null.email'),
    script('await tools.getSchemaInfo({}); return tools.getSchemaInfo({})'),
  ]
  const direct = [
    call('getCustomer', { id: 217 }),
    call('noSuchTool'),
    call('getCustomer', { id: '217' }),
    call('getStock', { productId: 'P01' }),
    call('getSchemaInfo'),
    call('getSchemaInfo'),
  ]
  const bench = await openBench(
    (request) => (inCode(request) ? code : direct)[request.results.length] ?? competent(request),
  )
  const { stderr } = await bench.run('capture --models groq:a')

  const [first, second] = bench.results().runs
  expect(first).toMatchObject({ correct: true, telemetry: { turns: 5, toolCalls: 4, shopCalls: 4, firstTry: false } })
  expect(first.telemetry).toMatchObject({ executeCalls: 4, successfulExecuteCalls: 2, tokens: { total: 550 } })
  expect(first.telemetry).toMatchObject({ compileFailures: 1, runtimeFailures: 1, redundantSchemaChecks: 2 })
  expect(second).toMatchObject({ correct: true, telemetry: { turns: 8, toolCalls: 7, shopCalls: 5, firstTry: false } })
  expect(second.telemetry).toMatchObject({ compileFailures: 2, runtimeFailures: 1, redundantSchemaChecks: 1 })
  expect(JSON.parse(bench.read('transcripts/000001.json')).turns[0].exchanges).toMatchObject([
    { input: { code: 'const = 1' }, output: { error: { code: 'SYNTAX_ERROR' } } },
  ])
  expect(stderr).toContain('[model 1/1, run 1/2] groq:a single-lookup, code mode: right (5 turns, 550 tokens')
  expect(bench.requests.filter(isJudge)).toEqual([])
})

test('a script that is run again after an outage pays twice, unless it uses retry_of', async () => {
  const naive = `const { rows } = await tools.listPurchases({ from: '2025-03-10', to: '2025-03-12', status: 'refunded' })
const ids = [...new Set(rows.map((row) => row.customerId))]
for (const customerId of ids) await tools.issueCredit({ customerId, amountCents: 500 })
const settled = await Promise.allSettled(ids.map((customerId) => tools.getCreditBalance({ customerId })))
return { balanceCents: Object.fromEntries(ids.map((id, i) => [id, settled[i].value.balanceCents])) }`
  const bench = await openBench((request) => {
    if (!inCode(request)) return { text: 'No.' }
    const last = JSON.parse(request.results.at(-1) ?? '{}')
    if (last.success) return { text: JSON.stringify(last.result) }
    const careful = last.runId && request.model === 'careful'
    return script(careful ? `// @options: {"retry_of": "${last.runId}"}\n${naive}` : naive)
  })
  await bench.run('capture --models groq:careless,groq:careful --tasks credit-once')
  expect(bench.results().runs.filter(({ mode }) => mode === 'code')).toMatchObject([
    { correct: false, fault: expect.stringContaining('wrong writes') },
    { correct: true, telemetry: { runtimeFailures: 1, firstTry: false } },
  ])
})

test('a model that never stops ends at the turn limit', async () => {
  setLimits({ maxTurns: 3 })
  const bench = await openBench((request) => (inCode(request) ? script('return 1') : competent(request)))
  await bench.run('capture --models groq:a')
  expect(bench.results().runs).toMatchObject([
    { correct: false, error: { kind: 'turn-limit' }, telemetry: { turns: 3, tokens: { total: 330 } } },
    { correct: true },
  ])
})

test('a reply that never comes ends at the time limit', async () => {
  setLimits({ timeoutMs: 200 })
  const bench = await openBench(() => 'hang')
  await bench.run('capture --models groq:a')
  expect(bench.results().runs.map(({ error }) => error.kind)).toEqual(['timeout', 'timeout'])
})

test.each([[{ status: 500, message: 'Broken.' }], ['drop']])('%j in mid-run fails that run alone', async (failure) => {
  const bench = await openBench((request) => (inCode(request) && request.results.length ? failure : competent(request)))
  await bench.run('capture --models openai:a')
  const { runs, models } = bench.results()
  expect(runs).toMatchObject([
    { correct: false, error: { kind: 'provider' }, telemetry: { tokens: null } },
    { correct: true },
  ])
  expect(models).toMatchObject([{ speedTier: null, stability: { tier: 1 } }])
})

test.each([
  ['SIGINT', 130],
  ['SIGKILL', null],
])('a capture that gets %s keeps its runs, and they can be judged', async (signal, exitCode) => {
  const bench = await openBench((request) => {
    if (request.model !== 'slow') return competent(request)
    child.kill(signal)
    return 'hang'
  })
  const args = ['eval', '--models', 'groq:quick,groq:slow', '--tasks', 'single-lookup', '--out', bench.out]
  const child = spawn(process.execPath, [join(import.meta.dirname, '../src/main.ts'), ...args], {
    env: bench.env,
    stdio: 'ignore',
  })
  expect((await once(child, 'exit'))[0]).toBe(exitCode)
  if (signal === 'SIGINT') expect(bench.results().runs).toHaveLength(2)

  const { code, stdout } = await bench.run('judge')
  expect(code).toBe(0)
  expect(stdout).toContain('and interrupted')
  expect(bench.results()).toMatchObject({
    models: [{ model: 'groq:quick', rating: { stars: 3 } }],
    notRun: { 'groq:slow': 'The capture was interrupted before it.' },
  })
})

test.each([
  ['eval --model a', "Unknown option '--model'"],
  ['eval --models llama', 'The model llama has no known provider'],
  ['eval --models constructor:a', 'has no known provider'],
  ['eval --models ,', '--models needs at least one name'],
  ['eval --repeats 0', '--repeats must be a whole number'],
  ['eval --repeats two', 'not "two"'],
  ['eval --tasks nope', 'There is no task nope'],
  ['eval --ollama-only --models groq:a', 'There is no Ollama model'],
  ['eval --offline --rejudge', '--offline has no judge'],
  ['capture --judge-latest', 'eval:capture has no judge'],
  ['judge', 'There is no capture in'],
])('%s is refused before any request', async (line, message) => {
  const bench = await openBench()
  const { code, stderr } = await bench.run(line)
  expect(stderr).toContain(message)
  expect({ code, lines: stderr.trim().split('\n').length, requests: bench.requests }).toEqual({
    code: 1,
    lines: 1,
    requests: [],
  })
})
