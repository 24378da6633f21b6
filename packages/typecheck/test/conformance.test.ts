import { makeTools, scripts } from '@errand/conformance'
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { createTypeChecker } from '@errand/typecheck'
import { afterAll, expect, test, vi } from 'vitest'

const onSkip = vi.fn()
const check = createTypeChecker({ timeout: 30_000, onSkip })
const codeMode = createCodeMode({ driver: createQuickJSIsolateDriver(), tools: makeTools().tools, check })
afterAll(codeMode.dispose)

test.each(scripts.filter(({ code }) => !code))('$name', { timeout: 60_000 }, async ({ source }) => {
  expect((await codeMode.run(source)).error).toBeUndefined()
  expect(onSkip).not.toHaveBeenCalled()
})
