import { createCodeMode } from '@errand/core'
import { createPythonIsolateDriver } from '@errand/isolate-python'
import { expect, test } from 'vitest'

test('a long list of rows arrives whole', async () => {
  const rows = Array.from({ length: 300 }, (_, id) => ({
    id,
    hash: new Uint8Array([id]),
    parts: Array(100).fill({ id }),
  }))
  const { run, dispose } = createCodeMode({
    driver: createPythonIsolateDriver(),
    tools: { find: { execute: () => ({ rows }) } },
  })
  expect(await run('return tools.find()')).toMatchObject({ result: { rows } })
  await dispose()
}, 60_000)
