import { createNodeIsolateDriver } from '@errand/isolate-node'
import { createPythonIsolateDriver } from '@errand/isolate-python'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { setUp, sleep, tool } from '../setup.ts'
import { childrenOf } from './processes.ts'

vi.setConfig({ testTimeout: 120_000 })

const threads = new Set()
process.on('worker', (worker) => threads.add(worker.on('exit', () => threads.delete(worker))))
const countLanes = () => threads.size + childrenOf(process.pid).length

const typescript = {
  loop: 'for (;;) {}',
  call: (name, n) => `await tools.${name}({ n: ${n} })\n`,
  hold: (megabytes) => `globalThis.kept = new Uint8Array(${megabytes} * 2 ** 20).fill(1)\n`,
}
const python = {
  loop: 'while True: pass',
  call: (name, n) => `tools.${name}(n=${n})\n`,
  hold: (megabytes) => `kept = bytearray(${megabytes} * 2 ** 20)\n`,
}
const drivers = [
  { name: 'quickjs', create: createQuickJSIsolateDriver, ...typescript },
  { name: 'node', create: createNodeIsolateDriver, ...typescript },
  { name: 'python', create: createPythonIsolateDriver, ...python },
]

const upTo = (count) => Array.from({ length: count }, (_, n) => n)

describe.each(drivers)('$name', ({ create, loop, call, hold }) => {
  function codeModeWith(driverOptions, options = {}) {
    const codeMode = setUp({ driver: create(driverOptions), ...options })
    onTestFinished(codeMode.dispose)
    return codeMode
  }

  test('100 scripts finish beside 24 loops that begin after a call', async () => {
    const written: number[] = []
    const tools = { write: tool(({ n }) => void written.push(n)), begin: tool(() => {}) }
    const { run } = codeModeWith({}, { tools, limits: { cpuMs: 110_000 } })
    const stop = new AbortController()
    const small = upTo(100).map((n) => run(`${call('write', 2 * n)}${call('write', 2 * n + 1)}return ${n}`))
    const loops = upTo(24).map(() => run(call('begin', 0) + loop, { signal: stop.signal }))
    expect((await Promise.all(small)).map(({ result, error }) => result ?? error)).toEqual(upTo(100))
    expect(written.sort((a, b) => a - b)).toEqual(upTo(200))
    stop.abort()
    expect((await Promise.all(loops)).map(({ error }) => error.code)).toEqual(Array(24).fill('ABORTED'))
  })

  test('scripts that would pass the bound on memory wait, and repeat no call', async () => {
    const made: number[] = []
    let [holding, most] = [0, 0]
    const tools = {
      first: tool(({ n }) => made.push(n) && sleep(50)),
      second: tool(async () => {
        most = Math.max(most, ++holding)
        await sleep(100)
        holding--
      }),
    }
    const { run } = codeModeWith({ maxMemoryMb: 220 }, { tools, memoryLimit: 64 })
    const runs = await Promise.all(
      upTo(12).map((n) => run(`${call('first', n)}${hold(45)}${call('second', n)}return ${n}`)),
    )
    expect(runs.map(({ result, error }) => result ?? error)).toEqual(upTo(12))
    expect(made.sort((a, b) => a - b)).toEqual(upTo(12))
    expect(most).toBeLessThanOrEqual(3)
  })

  test('a script that waits keeps only what it holds, where its limit is much of the bound', async () => {
    const tools = { ping: tool(() => 1), nest: tool(async () => (await run('return 2')).result) }
    const { run } = codeModeWith({ maxMemoryMb: 1024 }, { tools, memoryLimit: 512, timeout: 60_000 })
    const pings = upTo(40).map((n) => call('ping', n))
    expect(await run(`${pings.join('')}return ${call('nest', 0)}`)).toMatchObject({ result: 2 })
  })

  test('with room for one script, another that gives up costs it nothing, and one that it waits for runs', async () => {
    const inner: any[] = []
    const tools = {
      impatient: tool(async () => void inner.push(await run('return 1', { signal: AbortSignal.timeout(50) }))),
      patient: tool(async () => void inner.push(await run('return 2'))),
    }
    const driver = create({ maxMemoryMb: 1 })
    const open = vi.spyOn(driver, 'open')
    const { run, dispose } = setUp({ driver, tools })
    onTestFinished(dispose)
    expect(await run(`${call('impatient', 0)}return 0`)).toMatchObject({ result: 0 })
    expect(open).toHaveBeenCalledTimes(2)
    expect(await run(`${call('patient', 0)}return 0`)).toMatchObject({ result: 0 })
    expect(inner).toMatchObject([{ error: { code: 'ABORTED' } }, { result: 2 }])
  })

  test('a driver that is never disposed of has no lane after 30 idle seconds, and starts again', async () => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
    onTestFinished(() => void vi.useRealTimers())
    const { run } = codeModeWith({})
    await run('return 1')
    await vi.advanceTimersByTimeAsync(20_000)
    expect(countLanes()).toBe(1)
    await vi.advanceTimersByTimeAsync(10_000)
    vi.useRealTimers()
    await vi.waitFor(() => expect(countLanes()).toBe(0), 30_000)
    expect(await run('return 2')).toMatchObject({ result: 2 })
  })

  test("one instance's dispose spares another's script on the same driver, and the last ends the lanes", async () => {
    const driver = create()
    const leaving = setUp({ driver })
    const staying = setUp({ driver, tools: { leave: tool(() => leaving.dispose()) } })
    expect(await staying.run(`${call('leave', 0)}return 1`)).toMatchObject({ result: 1 })
    await staying.dispose()
    expect(countLanes()).toBe(0)
  })

  test.each([0, -1, Number.NaN, '512'])('maxMemoryMb of %j is refused', (maxMemoryMb) => {
    expect(() => create({ maxMemoryMb })).toThrow('maxMemoryMb must be a positive number')
  })
})

test('with more long scripts than extra lanes, a short one still runs, and the long ones all get their turn', async () => {
  const begun = new Set()
  const { run, dispose } = setUp({ driver: createQuickJSIsolateDriver({ poolSize: 1 }), limits: { cpuMs: 110_000 } })
  onTestFinished(dispose)
  const start = (source, signal?) => {
    const onEvent = ({ type }) => type === 'code_mode:console' && begun.add(onEvent)
    return run(`console.log('begun')\n${source}`, { signal, onEvent })
  }
  const stop = new AbortController()
  const loops = upTo(36).map(() => start('for (;;) {}', stop.signal))
  await vi.waitFor(() => expect(begun.size).toBe(36), 100_000)
  const long = start('let n = 0\nwhile (n < 2e7) n++\nreturn n')
  await vi.waitFor(() => expect(begun.size).toBe(37), 100_000)

  expect(await run('return (await tools.stock()).count')).toMatchObject({ result: 7 })
  stop.abort()
  expect(await long).toMatchObject({ result: 2e7, logs: ['begun'] })
  expect((await Promise.all(loops)).map(({ error }) => error.code)).toEqual(Array(36).fill('ABORTED'))
})

test.each([
  ['quickjs', createQuickJSIsolateDriver],
  ['node', createNodeIsolateDriver],
])('on %s, a script that computes beside a loop starts again with no log or call repeated', async (_, create) => {
  const driver = create({ poolSize: 1 })
  const { run, dispose, effects } = setUp({ driver, limits: { cpuMs: 110_000 } })
  onTestFinished(dispose)
  const stop = new AbortController()
  const loop = run('for (;;) {}', { signal: stop.signal })
  // This one ends only once the loop is known to hold its lane.
  await run('return 1')

  const open = vi.spyOn(driver, 'open')
  const source = `console.log('begun')
    const sent = tools.invoice({ id: 1 })
    let text = ''
    for (let n = 0; n < 1e6; n++) text = String(n + 0.5)
    await sent
    return text`
  expect(await run(source)).toMatchObject({ result: '999999.5', logs: ['begun'] })
  expect([open.mock.calls.length, effects]).toEqual([2, ['invoice 1']])
  stop.abort()
  expect(await loop).toMatchObject({ error: { code: 'ABORTED' } })
})
