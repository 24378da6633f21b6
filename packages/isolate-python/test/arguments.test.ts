import { createCodeMode } from '@errand/core'
import { createPythonIsolateDriver } from '@errand/isolate-python'
import { expect, test } from 'vitest'

test("an argument in snake case reaches the tool in its schema's spelling", async () => {
  const properties = { dryRun: { type: 'boolean' }, 'max-rows': { type: 'integer' } }
  const tool = (more) => ({ inputSchema: { type: 'object', properties, ...more }, execute: (input) => input })
  const { run, dispose } = createCodeMode({
    driver: createPythonIsolateDriver(),
    tools: { purge: tool({}), tag: tool({ additionalProperties: true }) },
  })
  expect(await run('return [tools.purge(dry_run=True, max_rows=2), tools.tag(dry_run=1)]')).toMatchObject({
    result: [{ dryRun: true, 'max-rows': 2 }, { dry_run: 1 }],
  })
  await dispose()
}, 60_000)
