/** Times whole runs on local workerd: Dynamic Workers from a Worker and from Node, and QuickJS with no threads. */
import { makeTools } from '@errand/conformance'
import { createCodeMode, type RunResult } from '@errand/core'
import { createCloudflareIsolateDriver } from '@errand/isolate-cloudflare'
import { startApplication, startShippedWorker, TOKEN } from '../test/workerd.ts'

const ROUNDS = 15
const SCRIPTS = {
  'no calls': 'return 1',
  '2 parallel calls': 'return Promise.all([tools.stock(), tools.stock()])',
  '100 calls in turn': 'for (let n = 0; n < 100; n++) await tools.stock()',
  '1,000 parallel calls': 'await Promise.all(Array.from({ length: 1000 }, () => tools.stock()))',
  '10,000 log lines': 'for (let n = 0; n < 1e4; n++) console.log(n)',
  '20,000 rows there and back':
    'const value = Array.from({ length: 2e4 }, (_, id) => ({ id, name: "row " + id }))\nreturn (await tools.echo({ value })).length',
}

const inWorker = await startApplication('./workers/loader.ts')
const threadless = await startApplication('./workers/threadless.ts')
const shipped = await startShippedWorker()
const remote = createCodeMode({
  driver: createCloudflareIsolateDriver({ url: shipped.url, token: TOKEN }),
  tools: makeTools().tools,
})

const MODES: Record<string, (source: string) => Promise<RunResult>> = {
  'in a Worker': (source) => inWorker.call('run', { source }),
  remote: (source) => remote.run(source),
  'QuickJS, no threads': (source) => threadless.call('run', { source }),
}

async function medianMs(run: () => Promise<RunResult>): Promise<number> {
  const times: number[] = []
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now()
    const result = await run()
    times.push(performance.now() - start)
    if (result.status !== 'completed') throw new Error(JSON.stringify(result))
  }
  return Number(times.sort((a, b) => a - b)[ROUNDS >> 1]?.toFixed(1))
}

const table: Record<string, Record<string, number>> = {}
for (const [name, source] of Object.entries(SCRIPTS)) {
  table[name] = {}
  for (const [mode, run] of Object.entries(MODES)) table[name][mode] = await medianMs(() => run(source))
}
console.log('Median ms a run. The first and last columns include one HTTP request to the Worker.')
console.table(table)
await Promise.all([inWorker, threadless, shipped].map(({ stop }) => stop()))
