import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { toolsToBindings } from '@errand/core'
import { createTypeChecker } from '@errand/typecheck'
import { expect, onTestFinished, test, vi } from 'vitest'

vi.setConfig({ testTimeout: 60_000 })

const job = (source, more = {}) => ({
  source,
  language: 'typescript',
  bindings: [],
  namespace: 'tools',
  signal: new AbortController().signal,
  ...more,
})
const bind = (tools) => ({ bindings: Object.values(toolsToBindings(tools)) })

function checker(options = {}) {
  const skipped = []
  const check = createTypeChecker({ timeout: 30_000, onSkip: ({ message }) => skipped.push(message), ...options })
  onTestFinished(check.dispose)
  return { check, skipped }
}

/** The parser tries each level as an arrow function and again as an expression, which doubles its work. */
const SLOW_TO_PARSE = `nope; ${'async (a = '.repeat(40)}1${')'.repeat(40)}; ${'f<(a = '.repeat(40)}`

test('other languages pass', async () => {
  expect(await checker().check(job('nope', { language: 'python' }))).toBeUndefined()
})

test('a late check lets the script through, and the one behind it is checked', async () => {
  const { check, skipped } = checker({ timeout: 2000 })
  const [late, next] = await Promise.all([check(job(SLOW_TO_PARSE)), check(job('nope'))])
  expect([late, next?.message]).toEqual([undefined, 'nope is not defined.'])
  expect(skipped).toEqual(['The type check took over 2000 ms.'])
})

test('a script that breaks the compiler is let through, and the next is checked', async () => {
  const { check, skipped } = checker()
  expect(await check(job(`nope; ${'['.repeat(200_000)}`))).toBeUndefined()
  expect(skipped).toEqual([expect.stringContaining('call stack')])
  expect(await check(job('nope'))).toMatchObject({ line: 1, column: 1 })
})

test('a validator that never answers lets the script through', async () => {
  const { check, skipped } = checker({ timeout: 2000 })
  const jsonSchema = { input: () => ({ type: 'string' }) }
  const inputSchema = { '~standard': { version: 1, vendor: 'test', jsonSchema, validate: () => new Promise(() => {}) } }
  expect(await check(job('external_a(1)', bind({ a: { inputSchema, execute() {} } })))).toBeUndefined()
  expect(skipped).toEqual([expect.stringContaining('to validate')])
})

test('checks at once each get their own answer', async () => {
  const { check } = checker()
  const lines = Array.from({ length: 30 }, (_, index) => index + 1)
  const answers = await Promise.all(lines.map((line) => check(job(`${'\n'.repeat(line - 1)}nope`))))
  expect(answers.map(({ line }) => line)).toEqual(lines)
})

test('an abort or a disposal ends the wait, and later checks work', async () => {
  const { check } = checker()
  const controller = new AbortController()
  const waiting = [check(job(SLOW_TO_PARSE, { signal: controller.signal })), check(job('nope'))]
  await new Promise(setImmediate)
  controller.abort()
  expect(await waiting[0]).toBeUndefined()
  await check.dispose()
  expect(await waiting[1]).toBeUndefined()
  expect(await check(job('nope'))).toMatchObject({ line: 1 })
})

test('only the schemas of the tools that a script mentions are read', async () => {
  const read = []
  const toolOf = (index) => ({ execute() {}, inputSchema: () => read.push(index) && { type: 'number' } })
  const tools = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`t${index}`, toolOf(index)]))
  expect(await checker().check(job('external_t77("x")', bind(tools)))).toMatchObject({ column: 14 })
  expect([...new Set(read)]).toEqual([77])
})

test('the process lives until the answer, and then exits with no dispose', async () => {
  const program = `import { createTypeChecker } from '@errand/typecheck'
    const check = createTypeChecker({ timeout: 30000 })
    for (const source of ['nope', 'nix'])
      console.log(String((await check({ source, language: 'typescript', bindings: [], namespace: 'tools', signal: new AbortController().signal })).column))`
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', program], {
    cwd: import.meta.dirname,
  })
  expect(stdout).toBe('1\n1\n')
})

test('a bad timeout is refused', () => {
  expect(() => createTypeChecker({ timeout: 0 })).toThrow('timeout must be a whole number')
})
