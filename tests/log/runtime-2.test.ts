import { createMemoryStore } from '@errand/core'
import { createPythonIsolateDriver } from '@errand/isolate-python'
import { afterAll, expect, test } from 'vitest'
import { driver, setUp } from '../setup.ts'
import runs from './runtime-2-runs.json' with { type: 'json' }
import worded from './runtime-2-wording.json' with { type: 'json' }

const python = createPythonIsolateDriver()
afterAll(() => python.dispose())

/** The release with version 2 of the runtime paused each of these at its call to `send`. */
function resume(name, sent: unknown[] = [], change = (text) => text) {
  const { runId, approvalId, texts } = runs[name] ?? worded[name]
  const store = createMemoryStore()
  for (const [key, text] of Object.entries<string>(texts))
    store.put(key, change(text), { replaces: 0, expiresAt: Date.now() + 60_000, evictable: false })
  const tools = {
    send: { needsApproval: true, execute: (input) => sent.push(input) && input },
    note: { execute: () => sent.push('note') },
  }
  return setUp({ driver: [driver, python], store, tools }).resume(runId, { [approvalId]: true })
}

test.for([
  ['a namespace with code', { n: 0 }],
  ['the message of a failed call to a function', { said: 'not a function' }],
  ['a function that waits on a timer', { n: 1 }],
  ['a timer that would call a tool', { n: 1 }],
  ['a rejection that nothing handles', { n: 1 }],
  ['a timeout that nothing handles', { n: 1 }],
  ["Python's gather of a call that fails", { n: 0 }],
])('a run that was paused with %s ends as it would have then', async ([name, result]) => {
  expect(await resume(name)).toMatchObject({ status: 'completed', result })
})

test('a tool error that it had dropped still fails it', async () => {
  expect((await resume('a dropped tool error')).error.message).toContain('bad failed')
})

/** With each is the `input` that a person was shown, and the `result` that the same release gave when it was approved. */
test.for(Object.keys(worded))('a run that was paused with %s sends what was approved, once', async (name) => {
  const { input, result } = worded[name]
  const sent: unknown[] = []
  expect(await resume(name, sent)).toMatchObject({ status: 'completed', result })
  expect(sent).toEqual([input])
})

test('a replay that asks for anything else is refused', async () => {
  const sent: unknown[] = []
  const run = await resume('a stack', sent, (text) => text.replaceAll('tools.send({ s })', 'tools.send({ t: s })'))
  expect([run.error.message, sent]).toEqual([expect.stringContaining('could not be replayed'), []])
})

test('a later Python script has what those were denied', async () => {
  expect((await setUp({ driver: python }).run('hasattr(sdk, "all")')).result).toBe(true)
})
