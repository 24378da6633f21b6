import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createNodeIsolateDriver } from '@errand/isolate-node'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { setUp, sleep, tool } from '../setup.ts'
import { childrenOf, isAlive, programPath, runProgram } from './processes.ts'

const workers: any[] = []
process.on('worker', (worker) => workers.push(worker))

const drivers = [
  {
    name: 'quickjs',
    create: createQuickJSIsolateDriver,
    kill: () => Promise.all(workers.splice(0).map((worker) => worker.terminate())),
  },
  {
    name: 'node',
    create: createNodeIsolateDriver,
    kill: () => childrenOf(process.pid).map((pid) => process.kill(pid, 'SIGKILL')),
  },
]

describe.each(drivers)('$name', ({ name, create, kill }) => {
  function codeModeWith(options) {
    const codeMode = setUp({ driver: create(), ...options })
    onTestFinished(codeMode.dispose)
    return codeMode
  }

  test('starts nothing until a script runs', async () => {
    workers.length = 0
    codeModeWith({})
    await sleep(20)
    expect([workers, childrenOf(process.pid)]).toEqual([[], []])
  })

  test('starts its engine while the script is checked, and uses that one', async () => {
    workers.length = 0
    const started = () => workers.length + childrenOf(process.pid).length
    const check = () => vi.waitFor(() => void expect(started()).toBe(1), 30_000)
    expect(await codeModeWith({ check }).run('1 + 1')).toMatchObject({ result: 2 })
    expect(started()).toBe(1)
  })

  test('a refused script that never ends compiling costs the next one none of its time', async () => {
    const { run } = codeModeWith({ enabled: ({ context }) => !context?.isBanned, timeout: 20_000 })
    await run('return 0')
    const slow = `return ${'<T>('.repeat(40)}1${')'.repeat(40)}`
    expect((await run(slow, { context: { isBanned: true } })).error.code).toBe('POLICY_ERROR')
    expect(await run('return 1')).toMatchObject({ result: 1 })
  }, 60_000)

  test('a script that is compiled ahead for too long runs out of time in that same lane', async () => {
    const { run } = codeModeWith({})
    await run('return 0')
    const lanes = () => [workers.length, ...childrenOf(process.pid)]
    const before = lanes()
    const slow = run(`return ${'<T>('.repeat(40)}1${')'.repeat(40)}`, { timeout: 1500 })
    await sleep(600)
    expect(lanes()).toEqual(before)
    expect((await slow).error.code).toBe('TIMEOUT')
  }, 60_000)

  test('runs each script as it was prepared, whatever was compiled ahead', async () => {
    const check = ({ source }) => (source.includes('1') ? { message: 'No.' } : undefined)
    const { run } = codeModeWith({ check })
    const results: unknown[] = []
    for (const source of ['return 0', 'return 1', '```ts\nreturn 2\n```', 'function () { return 3 }', 'return 4 +'])
      results.push(await run(source).then(({ result, error }) => result ?? error.code))
    expect(results).toEqual([0, 'TYPE_ERROR', 2, 3, 'SYNTAX_ERROR'])
  })

  test('lets the process end after a script that never reached the engine', async () => {
    expect((await runProgram('script', [name, '// @options: {"x": 1}'])).error.code).toBe('SYNTAX_ERROR')
  })

  test('lets an idle process end, and is UTC and en-US whatever the host is', async () => {
    const source =
      'const d = new Date(0)\nreturn [d.getHours(), d.toLocaleString(), (1234.5).toLocaleString(), Date.parse("1970-01-01T00:00")]'
    const { result } = await runProgram('script', [name, source], { TZ: 'Asia/Kolkata', LC_ALL: 'de_DE.UTF-8' })
    expect(result).toEqual([0, expect.stringMatching(/^1\/1\/1970, 12:00:00\sAM$/), '1,234.5', 0])
  })

  test('scripts survive a kill from outside, with no call repeated', async () => {
    const made: string[] = []
    const gate = Promise.withResolvers()
    const { run } = codeModeWith({ tools: { step: tool(({ key }) => made.push(key) && gate.promise) } })
    const runs = [1, 2, 3, 4].map((n) =>
      run(
        `await tools.step({ key: "${n}a" })\nconsole.log("between")\nawait tools.step({ key: "${n}b" })\nreturn ${n}`,
      ),
    )
    await vi.waitFor(() => expect(made).toHaveLength(4), 30_000)
    expect((await kill()).length).toBeGreaterThan(0)
    gate.resolve(0)
    expect(await Promise.all(runs)).toMatchObject([1, 2, 3, 4].map((result) => ({ result, logs: ['between'] })))
    expect(made.sort()).toEqual(['1a', '1b', '2a', '2b', '3a', '3b', '4a', '4b'])
  })

  test('a script finishes while a crowd of endless loops still runs', async () => {
    const { run } = codeModeWith({})
    const abort = new AbortController()
    const loops = [1, 2, 3, 4, 5].map(() => run('for (;;) {}', { signal: abort.signal }))
    expect(await run('return (await tools.stock()).count')).toMatchObject({ result: 7 })
    abort.abort()
    expect((await Promise.all(loops)).map(({ error }) => error.code)).toEqual(Array(5).fill('ABORTED'))
  })

  test('in a crowd, a script keeps its state, time and randomness, and logs each line once', async () => {
    let waiting: (() => void)[] = []
    const meet = tool(async () => {
      await new Promise<void>((go) => {
        if (waiting.push(go) < 80) return
        for (const each of waiting) each()
        waiting = []
      })
    })
    const { run } = codeModeWith({ tools: { meet } })
    const source = `const seen = []
      for (let round = 0; round < 10; round++) {
        console.log(seen[round] = Date.now() + ':' + Math.random())
        await tools.meet()
      }
      return seen`
    for (const { result, logs } of await Promise.all(Array.from({ length: 80 }, () => run(source)))) {
      expect(result).toHaveLength(10)
      expect(logs).toEqual(result)
    }
  })

  test('500 scripts wait at once', async () => {
    let arrived = 0
    const all = Promise.withResolvers()
    const meet = tool(() => (++arrived === 500 ? all.resolve(0) : all.promise))
    const { run } = codeModeWith({ tools: { meet }, timeout: 55_000 })
    const runs = await Promise.all(Array.from({ length: 500 }, (_, n) => run(`await tools.meet()\nreturn ${n}`)))
    expect(runs.filter(({ result }, n) => result !== n)).toEqual([])
  })
})

/** A folder with a driver's built files, which finds core and no other package. */
function copyOf(driver) {
  const folder = mkdtempSync(join(tmpdir(), 'errand-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const packages = join(import.meta.dirname, '../../packages')
  cpSync(join(packages, driver, 'dist'), folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  mkdirSync(join(folder, 'node_modules/@errand'), { recursive: true })
  symlinkSync(join(packages, 'core'), join(folder, 'node_modules/@errand/core'))
  return folder
}

test.each([
  ['this release', (header) => header, 'undefined'],
  ['another release', (header) => header.replace('"guestRuntime":"', '$& '), 'function'],
])("QuickJS's shipped snapshot is used only if it is of the installed core: %s", async (_, edit, typeOfBtoa) => {
  const folder = copyOf('isolate-quickjs')
  const path = join(folder, 'errand-quickjs.snapshot')
  const [, header, image] = /^(.*?\n)(.*)$/s.exec(readFileSync(path, 'latin1'))
  expect(image).not.toContain('node_modules')
  // A global that is spelt otherwise in the snapshot shows where a script's runtime came from.
  writeFileSync(path, edit(header) + image.replaceAll('btoa', 'btoz'), 'latin1')

  const codeMode = setUp({ driver: (await import(join(folder, 'index.js'))).createQuickJSIsolateDriver() })
  onTestFinished(codeMode.dispose)
  expect(await codeMode.run('typeof btoa')).toMatchObject({ result: typeOfBtoa })
})

describe("the Node driver's children", () => {
  test.each(['for (;;) {}', 'await new Promise((r) => setTimeout(r, 20000))'])(
    'die with their parent during %s',
    async (source) => {
      const host = spawn(process.execPath, [programPath('script'), 'node', `console.log(1)\n${source}`], {
        env: { SECRET: 'hunter2' },
      })
      await once(host.stderr, 'data')
      const [child] = childrenOf(host.pid)
      const environment = `/proc/${child}/environ`
      if (existsSync(environment)) expect(readFileSync(environment, 'utf8')).not.toContain('hunter2')
      expect(isAlive(child)).toBe(true)
      host.kill('SIGKILL')
      await vi.waitFor(() => expect(isAlive(child)).toBe(false), 15_000)
    },
  )

  test('are en-US on a system that ignores LC_ALL', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'errand-'))
    const { execPath } = process
    process.execPath = join(folder, 'node')
    writeFileSync(process.execPath, `#!/bin/sh\nLC_ALL=tr_TR.UTF-8 exec "${execPath}" "$@"`, { mode: 0o755 })
    const { run, dispose } = setUp({ driver: createNodeIsolateDriver() })
    onTestFinished(async () => {
      process.execPath = execPath
      await dispose()
      rmSync(folder, { recursive: true })
    })
    const source = `const d = new Date(0)
      return [d.toLocaleDateString(), d.toTimeString(), (1234.5).toLocaleString(), new Intl.NumberFormat('xx').format(0.5),
        'i'.toLocaleUpperCase(), 'ça'.localeCompare('cz'), (0.5).toLocaleString('de')]`
    expect(await run(source)).toMatchObject({
      result: ['1/1/1970', '00:00:00 GMT+0000 (Coordinated Universal Time)', '1,234.5', '0.5', 'I', -1, '0,5'],
    })
  })

  test('are not started on Bun, where the run fails and names the QuickJS driver', async () => {
    Object.assign(process.versions, { bun: '1.0.0' })
    onTestFinished(() => void delete process.versions.bun)
    const { error } = await setUp({ driver: createNodeIsolateDriver() }).run('1')
    expect(error).toMatchObject({
      code: 'ENGINE_ERROR',
      message: expect.stringMatching(/Bun cannot.*isolate-quickjs/s),
    })
  })

  test('say why the addon cannot load, and name the QuickJS driver', async () => {
    const broken = await import(join(copyOf('isolate-node'), 'index.js'))
    const { error } = await setUp({ driver: broken.createNodeIsolateDriver() }).run('1')
    expect(error).toMatchObject({
      code: 'ENGINE_ERROR',
      message: expect.stringMatching(/Cannot find package 'isolated-vm'.*isolate-quickjs/s),
    })
  })
})
