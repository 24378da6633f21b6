import { type CallRecord, createCodeMode, type ErrorCode, type IsolateDriver } from '@errand/core'
import { expect } from 'chai'
import { makeTools } from './tools.ts'

/** A script, and its right outcome with the tools of `makeTools`. */
export interface ScriptCase {
  name: string
  source: string
  /** What it returns, unless it has a `code`. */
  result?: unknown
  code?: ErrorCode
  /** Text that the JSON of the outcome must hold. */
  says?: string
  /** Text that it must not. */
  hides?: string
  line?: number
  column?: number
  logs?: string[]
  effects?: string[]
  calls?: CallRecord['status'][]
  /** It would take longer than this if its calls did not overlap, or if it waited for a loser. */
  withinMs?: number
}

export async function checkScript(driver: IsolateDriver, expected: ScriptCase): Promise<void> {
  const { tools, effects } = makeTools()
  const run = await createCodeMode({ driver, tools, timeout: expected.withinMs }).run(expected.source)
  const said = JSON.stringify(run)

  expect(run.status, said).to.equal(expected.code ? 'failed' : 'completed')
  if (run.status === 'completed') expect(run.result).to.deep.equal(expected.result)
  if (run.status === 'failed') {
    expect(run.error.code, said).to.equal(expected.code)
    if (expected.line) expect(run.error.line, said).to.equal(expected.line)
    if (expected.column) expect(run.error.column, said).to.equal(expected.column)
  }
  if (expected.says) expect(said).to.include(expected.says)
  if (expected.hides) expect(said).not.to.include(expected.hides)
  if (expected.logs) expect(run.logs).to.deep.equal(expected.logs)
  if (expected.effects) expect(effects).to.deep.equal(expected.effects)
  if (expected.calls) expect(run.calls.map(({ status }) => status)).to.deep.equal(expected.calls)
}
