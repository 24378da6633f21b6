/** Times the Python driver through `run`. Each first result is taken in a new process. */
import { execFileSync } from 'node:child_process'
import { setTimeout as pause } from 'node:timers/promises'
import { createCodeMode } from '@errand/core'
import { createPythonIsolateDriver } from '@errand/isolate-python'

const rows = Array.from({ length: 20_000 }, (_, id) => ({ id, region: `region ${id % 7}`, cents: id * 3, paid: true }))
const tools = {
  echo: { inputSchema: {}, execute: (input: unknown) => input },
  rows: { inputSchema: {}, execute: () => rows },
}
const { run } = createCodeMode({ driver: createPythonIsolateDriver(), tools })

async function time(source: string): Promise<number> {
  const start = performance.now()
  const result = await run(source)
  if (result.status !== 'completed') throw new Error(JSON.stringify(result))
  return performance.now() - start
}

async function report(name: string, rounds: number, measure: () => Promise<number> | number): Promise<void> {
  const times: number[] = []
  for (let round = 0; round < rounds; round++) times.push(await measure())
  const median = times.sort((a, b) => a - b)[rounds >> 1] as number
  console.log(`${name.padEnd(48)}${median.toFixed(1).padStart(7)} ms`)
}

if (process.argv[2] === 'first') {
  console.log(await time('return 1'))
} else {
  const two = 'return sdk.gather([("echo", {"a": 1}), ("echo", {"a": 2})])'
  const total =
    'sums = collections.Counter()\nfor row in tools.rows(): sums[row["region"]] += row["cents"]\nreturn sums'
  await report('first result', 7, () => Number(execFileSync(process.execPath, [import.meta.filename, 'first'])))
  await report('fresh script, interpreter made ahead', 51, () => pause(20).then(() => time('return 1')))
  await report('fresh script, back to back', 201, () => time('return 1'))
  await report('two calls at once, back to back', 201, () => time(two))
  await report('1,000 calls in turn', 7, () => time('for n in range(1000): tools.echo(n=n)'))
  await report('total 20,000 rows', 11, () => time(total))
  await report('return 20,000 rows', 11, () => time('return tools.rows()'))
}
