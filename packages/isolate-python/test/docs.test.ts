import { readFileSync } from 'node:fs'
import { createCodeMode } from '@errand/core'
import { createPythonIsolateDriver } from '@errand/isolate-python'
import { expect, test } from 'vitest'

test("the manual's script works", async () => {
  const [, source] =
    /```python\n(.*?)```/s.exec(readFileSync(new URL('../../../docs/python.md', import.meta.url), 'utf8')) ?? []
  const tools = {
    dailySales: { inputSchema: {}, execute: ({ region }) => (region === 'north' ? [{ cents: 5 }] : []) },
    sendReport: { inputSchema: {}, needsApproval: true, execute() {} },
  }
  const { run, dispose } = createCodeMode({ driver: createPythonIsolateDriver(), tools, approve: () => false })
  expect(await run(source)).toMatchObject({ result: { north: 1, south: 0 }, logs: ['not sent'] })
  await dispose()
})
