import { makeTools } from '@errand/conformance'
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { afterAll } from 'vitest'

export const driver = createQuickJSIsolateDriver()
afterAll(() => driver.dispose())

/** Code mode on a real engine, with the conformance suite's tools unless others are given, and all that it emits. */
export function setUp(options: any = {}): any {
  const { tools, effects } = makeTools()
  const events: any[] = []
  const codeMode = createCodeMode({ driver, tools, onEvent: (event) => events.push(event), ...options })
  return Object.assign(codeMode, { tools, effects, events })
}

export const tool = (execute, more = {}) => ({
  description: 'A test tool.',
  inputSchema: { type: 'object' },
  execute,
  ...more,
})

export const statuses = (run) => run.calls.map(({ status }) => status)
export const approveAll = (run, decision: any = true) =>
  Object.fromEntries(run.approvals.map(({ id }) => [id, decision]))
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms))
