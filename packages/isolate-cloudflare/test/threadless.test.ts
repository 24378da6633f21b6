/** The QuickJS driver on a runtime with no threads. It is tested here, beside the rest that needs workerd. */
import { afterAll, expect, test } from 'vitest'
import { casesOtherThan } from './cases.ts'
import { startApplication } from './workerd.ts'

/** The cases that it cannot do, each with its reason. */
const beyondThreadless = {
  'script: recursion some thousands deep': "the host's own native stack is small, and cannot be sized",
}

const { call, stop } = await startApplication('./workers/threadless.ts')
afterAll(stop)

for (const { name } of casesOtherThan(beyondThreadless)) test(name, () => call('conform', name))

test('counting stops a loop where the clock stands still', async () => {
  const source = 'console.log("before")\nfor (;;) try { for (;;) {} } catch {}'
  expect(await call('runWithStoppedClock', source)).toMatchObject({ error: { code: 'CPU_LIMIT' }, logs: ['before'] })
  expect(await call('runWithStoppedClock', 'let n = 0\nwhile (n < 1e5) n++\nreturn n')).toMatchObject({ result: 1e5 })
})

test('requests that overlap share one machine', async () => {
  const numbers = Array.from({ length: 20 }, (_, n) => n)
  const runs = await Promise.all(
    numbers.map((n) => call('run', { source: `globalThis.n = ${n}\nawait tools.slow({ ms: 30 })\nreturn n` })),
  )
  expect(runs.map(({ result }) => result)).toEqual(numbers)
})

test('recursion a thousand deep works', async () => {
  expect(await call('run', { source: 'const f = (n) => (n ? f(n - 1) + 1 : 0)\nreturn f(1000)' })).toMatchObject({
    result: 1000,
  })
})
