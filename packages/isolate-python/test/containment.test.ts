import { makeTools } from '@errand/conformance'
import { createCodeMode } from '@errand/core'
import { createPythonIsolateDriver } from '@errand/isolate-python'
import { afterAll, expect, onTestFinished, test } from 'vitest'

const driver = createPythonIsolateDriver({ poolSize: 2 })
afterAll(() => driver.dispose())

const codeOf = (run) => run.error?.code ?? run.status

const NEIGHBOUR = 'for id in (1, 2, 3):\n  tools.invoice(id=id)\n  print(id)\n  tools.slow(ms=30)\nreturn "done"'

test.each([
  ['growing list', 'a = []\nwhile True: a.append({"s": f"row {len(a)}"})', 'MEMORY_LIMIT'],
  ['one huge string', 'return len("x" * 10**9)', 'MEMORY_LIMIT'],
  ['a list past the address space', 'return len([0] * 2 * 10**9)', 'MEMORY_LIMIT'],
  ['growth in a bare except', 'a = []\nwhile True:\n  try: a.append(bytes(10**6))\n  except: pass', 'MEMORY_LIMIT'],
  ['endless recursion', 'def f(n): return f(n + 1) + 1\nreturn f(0)', 'SCRIPT_ERROR'],
  [
    'endless recursion through C',
    'import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: max(map(f, [n]))\nf(0)',
    'SCRIPT_ERROR',
  ],
  ['deep data', 'json.loads("[" * 10**6)', 'SCRIPT_ERROR'],
  ['future that nobody sets', 'import asyncio\nawait asyncio.Future()', 'STALLED'],
  ['loop after a call', 'tools.stock()\nwhile True: pass', 'CPU_LIMIT'],
  ['backtracking pattern', 're.match("(a+)+$", "a" * 50 + "b")', 'CPU_LIMIT'],
  ['log flood', 'while True: print("x" * 1000)', 'CPU_LIMIT'],
])('%s is stopped, and its neighbour and the next script work', async (_, source, code) => {
  const { tools, effects } = makeTools()
  const calm = createCodeMode({ driver, tools })
  const strict = createCodeMode({ driver, tools, memoryLimit: 32, limits: code === 'CPU_LIMIT' ? { cpuMs: 400 } : {} })
  const [neighbour, run] = await Promise.all([calm.run(NEIGHBOUR), strict.run(source)])
  expect(codeOf(run)).toBe(code)
  expect(neighbour).toMatchObject({ result: 'done', logs: ['1', '2', '3'] })
  expect(effects).toEqual(['invoice 1', 'invoice 2', 'invoice 3'])
  expect(await calm.run('return 1')).toMatchObject({ result: 1 })
})

test("memoryLimit is the script's own, beyond the interpreter's", async () => {
  const { run } = createCodeMode({ driver, memoryLimit: 16 })
  await Promise.all([1, 2].map(() => createCodeMode({ driver }).run('bytes(26 * 2**20)')))
  expect(await run('return len(bytes(12 * 2**20))')).toMatchObject({ result: 12 * 2 ** 20 })
  expect(codeOf(await run('return len(bytes(24 * 2**20))'))).toBe('MEMORY_LIMIT')
})

test('an output near its limit fits in the default memory', async () => {
  const tools = { dump: { inputSchema: {}, execute: () => 'x'.repeat(30_000_000) } }
  expect(await createCodeMode({ driver, tools }).run('return len(tools.dump())')).toMatchObject({ result: 30_000_000 })
})

test('a tool that never answers, and a long sleep, meet the timeout', async () => {
  const { run } = createCodeMode({ driver, tools: makeTools().tools, timeout: 500 })
  const runs = await Promise.all([run('tools.hang()'), run('import time\ntime.sleep(1e9)')])
  expect(runs.map(codeOf)).toEqual(['TIMEOUT', 'TIMEOUT'])
})

test('a log arrives while the script still runs, and aborting ends it', async () => {
  const abort = new AbortController()
  const onEvent = ({ type }) => type === 'code_mode:console' && abort.abort()
  const run = await createCodeMode({ driver }).run('print("going")\nwhile True: pass', {
    signal: abort.signal,
    onEvent,
  })
  expect([codeOf(run), run.logs]).toEqual(['ABORTED', ['going']])
})

test('scripts past the size of the pool queue, keep apart, and are not charged for the wait', async () => {
  let [inside, most] = [0, 0]
  const execute = async () => {
    most = Math.max(most, ++inside)
    await new Promise((resolve) => setTimeout(resolve, 250))
    inside--
  }
  const tools = { visit: { description: 'Takes a while.', inputSchema: {}, execute } }
  const { run } = createCodeMode({ driver, tools, limits: { cpuMs: 2000 } })
  const numbers = Array.from({ length: 20 }, (_, n) => n)
  const runs = await Promise.all(numbers.map((n) => run(`json.n = ${n}\ntools.visit()\nreturn json.n`)))
  expect(runs.map((each: any) => each.result)).toEqual(numbers)
  expect(most).toBe(2)
})

test('a script that waits long gives way to the queue, and repeats no call', async () => {
  const single = createPythonIsolateDriver({ poolSize: 1 })
  onTestFinished(() => single.dispose())
  const { tools, effects } = makeTools()
  const nested = {
    description: 'Runs a script.',
    inputSchema: {},
    execute: () => createCodeMode({ driver: single }).run('return 2'),
  }
  const { run } = createCodeMode({ driver: single, tools: { ...tools, nested } })
  expect(await run('tools.invoice(id=1)\nreturn tools.nested()["result"]')).toMatchObject({ result: 2 })
  expect(effects).toEqual(['invoice 1'])
})

test('disposing ends the running and the queued, and the driver starts again', async () => {
  const { run } = createCodeMode({ driver })
  const started = Promise.withResolvers()
  const runs = [1, 2, 3].map(() =>
    run('print(1)\nwhile True: pass', { onEvent: ({ type }) => type === 'code_mode:console' && started.resolve(0) }),
  )
  await started.promise
  await driver.dispose()
  expect((await Promise.all(runs)).map(codeOf)).toEqual(Array(3).fill('ENGINE_ERROR'))
  expect(await run('return 1')).toMatchObject({ result: 1 })
})

test('a wrong poolSize is refused', () => {
  expect(() => createPythonIsolateDriver({ poolSize: 0 })).toThrow('poolSize must be a positive integer')
})
