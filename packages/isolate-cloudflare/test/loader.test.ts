import { afterAll, expect, test } from 'vitest'
import { beyondDynamicWorkers, casesOtherThan } from './cases.ts'
import { startApplication } from './workerd.ts'

const { call, stop } = await startApplication('./workers/loader.ts')
afterAll(stop)

const run = (source, options = {}) => call('run', { source, ...options })

for (const { name } of casesOtherThan(beyondDynamicWorkers)) test(name, () => call('conform', name))

test('a Worker has no network, no bindings, and the CPU limit', async () => {
  expect(await call('workerCode', { cpuMs: 1234 })).toEqual([
    expect.objectContaining({ globalOutbound: null, env: {}, limits: { cpuMs: 1234 } }),
  ])
  expect(await call('workerCode', { cpuMs: 1e9 })).toMatchObject([{ limits: { cpuMs: 300_000 } }])
})

test.each([
  ['Worker exceeded CPU time limit.', 'CPU_LIMIT'],
  ['Worker exceeded memory limit.', 'MEMORY_LIMIT'],
  ['internal error', 'ENGINE_ERROR'],
])('"%s" ends the run as %s, with its logs', async (message, code) => {
  expect(await call('stopWith', message)).toMatchObject({ error: { code }, logs: ['before'] })
})

test("the host's deadline answers while a script waits", async () => {
  expect(await run('console.log("waiting")\nawait tools.hang()', { timeout: 1500 })).toMatchObject({
    error: { code: 'TIMEOUT' },
    logs: ['waiting'],
  })
  expect(await run('return 1')).toMatchObject({ result: 1 })
})

test('one code mode, made at start-up, serves requests that overlap', async () => {
  const numbers = [1, 2, 3, 4, 5, 6]
  const runs = await Promise.all(
    numbers.map((n) => call('runShared', `await new Promise((r) => setTimeout(r, 30))\nreturn ${n}`)),
  )
  expect(runs.map(({ result }) => result)).toEqual(numbers)
})

test('a script is not strict, as on the other drivers, and cannot compile code', async () => {
  expect(await run('undeclared = 1\nreturn [undeclared, typeof module, typeof exports]')).toMatchObject({
    result: [1, 'undefined', 'undefined'],
  })
  expect(await run('return eval("1")')).toMatchObject({ error: { code: 'SCRIPT_ERROR', name: 'EvalError' } })
})

test('an error has its place after the script has patched its built-ins', async () => {
  const source =
    'JSON.parse = JSON.stringify = RegExp.prototype.exec = () => { throw 1 }\nconst a: any = null\nreturn a.b'
  expect(await run(source)).toMatchObject({ error: { code: 'SCRIPT_ERROR', name: 'TypeError', line: 3 } })
})

test('a turn that is too large for a Worker is a memory limit', async () => {
  const source = 'const value = "x".repeat(7e6)\nawait Promise.all([1, 2, 3, 4, 5].map(() => tools.echo({ value })))'
  expect(await run(source)).toMatchObject({ error: { code: 'MEMORY_LIMIT' } })
})
