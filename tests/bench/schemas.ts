/** Times validation, the prompt and search through the public API, with the longest stall of the host's event loop. */
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import * as z from 'zod'

const driver = createQuickJSIsolateDriver()

async function time(label: string, work: () => unknown, rounds = 7): Promise<void> {
  const times: number[] = []
  let stall = 0
  for (let round = 0; round < rounds; round++) {
    const startedAt = performance.now()
    let last = startedAt
    const tick = (): void => {
      stall = Math.max(stall, performance.now() - last)
      last = performance.now()
    }
    const timer = setInterval(tick, 1)
    const outcome = (await work()) as { error?: { message: string } }
    tick()
    clearInterval(timer)
    if (outcome?.error) throw new Error(outcome.error.message)
    times.push(performance.now() - startedAt)
  }
  const [first, median] = [times[0], times.toSorted((a, b) => a - b)[rounds >> 1]].map((ms) => ms?.toFixed(1))
  console.log(`${label.padEnd(36)} first ${first} ms, median ${median} ms, longest stall ${stall.toFixed(0)} ms`)
}

const rows = Array.from({ length: 20_000 }, (_, id) => ({
  id,
  region: 'north',
  cents: id * 3,
  sku: `A-${id}`,
  tags: ['a'],
}))
const zodRows = z.array(
  z.object({
    id: z.number().int(),
    region: z.enum(['north', 'south']),
    cents: z.number().min(0),
    sku: z.string().regex(/^[A-Z]-\d+$/),
    tags: z.array(z.string()),
  }),
)
const plainRows = { ...z.toJSONSchema(zodRows) }
const schemas = {
  none: undefined,
  zod: zodRows,
  plain: plainRows,
  'plain, unique': { ...plainRows, uniqueItems: true },
}
await createCodeMode({ driver }).run('return 1')
for (const [name, outputSchema] of Object.entries(schemas)) {
  const { run } = createCodeMode({ driver, tools: { rows: { outputSchema, execute: () => rows } } })
  await time(`20,000 rows, schema: ${name}`, () => run('return (await tools.rows()).length'))
}

const WORDS = 'invoice customer order ticket coupon payout user team file report alert branch plan'.split(' ')
const tools = Array.from({ length: 2000 }, (_, index) => ({
  name: `${['get', 'list', 'update'][index % 3]}_${WORDS[index % 13]}_${index}`,
  description: `Works on the ${WORDS[index % 11]} of one ${WORDS[index % 7]}, a page at a time.`,
  inputSchema: z.object({ id: z.string(), page: z.number().optional() }),
  execute() {},
}))
await time('2,000 tools: set-up and prompt', () => createCodeMode({ driver, tools }).systemPrompt)
const { run } = createCodeMode({ driver, tools })
await time('2,000 tools: search', () => run('return sdk.search("list the invoices of a team")'))
await time('2,000 tools: list', () => run('return (await sdk.list()).length'))
await time(
  '2,000 tools: 500 searches at once',
  () => run('await Promise.all(Array.from({ length: 500 }, (_, n) => sdk.search("update page " + n)))'),
  1,
)
await driver.dispose()
