import { deepStrictEqual, ok } from 'node:assert'
import { runaways } from '@errand/conformance'
import { createCodeMode } from '@errand/core'
import { median, ms, percentile, printHead, printRow } from './figures.ts'
import { drivers, treeMegabytes } from './host.ts'
import { small } from './workloads.ts'

const STAGES = 5
const SCRIPTS_PER_STAGE = 10_000
const AT_ONCE = 4

/** 50,000 scripts, of which one in a hundred is a runaway. Memory must stay flat. */
export async function soak(): Promise<void> {
  for (const [title, createDriver] of Object.entries(drivers)) {
    const hang = { name: 'hang', execute: () => new Promise(() => {}) }
    const { run, dispose } = createCodeMode({
      driver: createDriver(),
      tools: [...small.tools(), hang],
      memoryLimit: 32,
    })
    printHead([`${title}: scripts so far`, 'Median, ms', 'p99, ms', 'Process tree, MB'])
    let started = 0
    for (let stage = 1; stage <= STAGES; stage++) {
      const times: number[] = []
      const keepRunning = async (): Promise<void> => {
        while (started < stage * SCRIPTS_PER_STAGE) {
          const n = started++
          const runaway = n % 100 === 0 ? runaways[(n / 100) % runaways.length] : undefined
          const start = performance.now()
          const outcome = await run(
            runaway
              ? `// @options: {"timeout_ms": 200}\n${runaway.source}`
              : small.source(n, (tool) => `tools.${tool}`),
          )
          if (runaway) ok(outcome.status === 'failed')
          else {
            times.push(performance.now() - start)
            deepStrictEqual(outcome.status === 'completed' ? outcome.result : outcome, small.answer(n))
          }
        }
      }
      await Promise.all(Array.from({ length: AT_ONCE }, keepRunning))
      printRow([`${started}`, ms(median(times)), ms(percentile(times, 0.99)), (await treeMegabytes()).toFixed(0)])
    }
    await dispose()
  }
}
