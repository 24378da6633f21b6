import { createCodeMode, type IsolateDriver } from '@errand/core'
import { expect } from 'chai'
import type { Runaway } from './cases/runaways.ts'
import { makeTools } from './tools.ts'

/** A script that is to run out of memory gets the time to, however slow the machine. */
const timeoutFor = ({ codes }: Runaway): number => (codes.includes('TIMEOUT') ? 1000 : 30_000)

const NEIGHBOUR = `for (const id of [1, 2, 3]) {
  await tools.invoice({ id })
  console.log(id)
  await tools.slow({ ms: 100 })
}
return "done"`

/** The runaway ends with its code, a script beside it completes with each call made once, and the next script works. */
export async function checkContained(driver: IsolateDriver, runaway: Runaway): Promise<void> {
  const { tools, effects } = makeTools()
  const calm = createCodeMode({ driver, tools, memoryLimit: 64 })
  const strict = createCodeMode({ driver, tools, memoryLimit: 64, timeout: timeoutFor(runaway) })
  await calm.run('return 0')

  const [neighbour, run] = await Promise.all([calm.run(NEIGHBOUR), strict.run(runaway.source)])
  expect(run.status === 'failed' && run.error.code, JSON.stringify({ ...run, logs: [] })).to.be.oneOf(runaway.codes)
  if (runaway.logs) expect(run.logs).to.deep.equal(runaway.logs)
  expect(neighbour, JSON.stringify(neighbour)).to.deep.include({ result: 'done', logs: ['1', '2', '3'] })
  expect(effects).to.deep.equal(['invoice 1', 'invoice 2', 'invoice 3'])
  expect(await calm.run('return (await tools.stock()).count')).to.include({ result: 7 })
}
