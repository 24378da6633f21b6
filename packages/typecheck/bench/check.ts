/** How long a check takes, as core calls it, by the size of the catalogue and of the script. */
import { type Check, createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { createTypeChecker } from '@errand/typecheck'
import { z } from 'zod'

const ROUNDS = 100

const toolOf = () => ({
  inputSchema: z.object({ region: z.enum(['north', 'south']), limit: z.number().optional() }),
  outputSchema: z.array(z.object({ id: z.number(), cents: z.number(), tags: z.array(z.string()) })),
  execute: () => [{ id: 1, cents: 5, tags: ['a'] }],
})

/** Ten lines, which call one of the first ten tools. */
const part = (index: number): string => `{
  const pages = await Promise.all(['north', 'south'].map((region) => tools.area${index % 10}.list({ region, limit: ${index} })))
  const rows = pages.flat().filter((row) => row.cents > 0)
  const byTag = {}
  for (const row of rows) {
    for (const tag of row.tags) byTag[tag] = (byTag[tag] ?? 0) + row.cents
  }
  const total = rows.reduce((sum, { cents }) => sum + cents, 0)
  console.log(\`\${rows.length} rows\`, total, rows.toSorted((a, b) => b.cents - a.cents)[0].id)
}
`

const checker = createTypeChecker({ timeout: 60_000, onSkip: console.error })
const driver = createQuickJSIsolateDriver()
let times: number[] = []
const check: Check = async (script) => {
  const start = performance.now()
  const problem = await checker(script)
  times.push(performance.now() - start)
  return problem
}

for (const [count, parts] of [
  [10, 3],
  [10, 3],
  [2000, 3],
  [20_000, 3],
  [2000, 1],
  [2000, 30],
  [2000, 300],
] as const) {
  const tools = Object.fromEntries(Array.from({ length: count }, (_, index) => [`area${index}`, { list: toolOf() }]))
  const { run } = createCodeMode({ driver, tools, check })
  times = []
  for (let round = 0; round < (parts > 30 ? 5 : ROUNDS); round++) {
    const outcome = await run(Array.from({ length: parts }, (_, index) => part(round + index)).join(''))
    if (outcome.status !== 'completed') throw new Error(JSON.stringify(outcome))
  }
  const [first, ...warm] = times
  const at = (share: number) => warm.toSorted((a, b) => a - b)[Math.floor(warm.length * share)]?.toFixed(1)
  console.log(
    `${count} tools, ${parts * 10} lines: first ${first?.toFixed(0)} ms, median ${at(0.5)} ms, p95 ${at(0.95)} ms`,
  )
}
