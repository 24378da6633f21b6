import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'

/** A tool in the shape that all the contestants take. */
export interface BenchTool {
  name: string
  description: string
  inputSchema: z.ZodType
  outputSchema: z.ZodType
  // biome-ignore lint/suspicious/noExplicitAny: each tool has its own input
  execute(input: any): Promise<unknown>
}

export interface Workload {
  title: string
  tools(): BenchTool[]
  /** A script that differs for each `n`. `call` gives a tool's name as the contestant writes it. */
  source(n: number, call: (tool: string) => string): string
  answer(n: number): unknown
  /** How many scripts are timed in each round. */
  samples: number
  /** How many run at once. The figure is then the time for each. */
  atOnce?: number
}

const tool = (
  name: string,
  input: z.ZodRawShape,
  outputSchema: z.ZodType,
  execute: BenchTool['execute'],
): BenchTool => ({
  name,
  description: `The ${name} of the shop.`,
  inputSchema: z.object(input),
  outputSchema,
  execute,
})

const sales = (): BenchTool =>
  tool(
    'sales',
    { region: z.enum(['north', 'south']) },
    z.array(z.object({ day: z.number(), cents: z.number() })),
    async ({ region }) => [1, 2, 3].map((day) => ({ day, cents: day * (region === 'north' ? 100 : 10) })),
  )

export const small: Workload = {
  title: 'A small script with two parallel calls',
  tools: () => [sales()],
  source: (
    n,
    call,
  ) => `const [north, south] = await Promise.all([${call('sales')}({ region: 'north' }), ${call('sales')}({ region: 'south' })])
const total = (rows: { cents: number }[]): number => rows.reduce((sum, row) => sum + row.cents, 0)
return { north: total(north), south: total(south), n: ${n} }`,
  answer: (n) => ({ north: 600, south: 60, n }),
  samples: 100,
}

const ROWS = 20_000
const Row = z.object({
  id: z.number(),
  region: z.string(),
  product: z.string(),
  cents: z.number(),
  quantity: z.number(),
  paid: z.boolean(),
})
const makeRows = (): z.infer<typeof Row>[] =>
  Array.from({ length: ROWS }, (_, id) => ({
    id,
    region: `region-${id % 4}`,
    product: `product-${id % 997}`,
    cents: 1000 + (id % 100),
    quantity: 1 + (id % 5),
    paid: true,
  }))

const rows: Workload = {
  title: '20,000 rows (1.9 MB) from a tool, aggregated',
  tools() {
    const table = makeRows()
    return [tool('orders', {}, z.array(Row), async () => table)]
  },
  source: (n, call) => `const totals: Record<string, number> = {}
for (const row of await ${call('orders')}({})) totals[row.region] = (totals[row.region] ?? 0) + row.cents
return [totals['region-0'], ${n}]`,
  answer: (n) => [(ROWS / 4) * 1048, n],
  samples: 8,
}

const chain: Workload = {
  title: '200 calls, one after another',
  tools: () => [
    tool('next', { value: z.number() }, z.object({ value: z.number() }), async ({ value }) => ({ value: value + 1 })),
  ],
  source: (n, call) => `let value = ${n}
for (let i = 0; i < 200; i++) value = (await ${call('next')}({ value })).value
return value`,
  answer: (n) => n + 200,
  samples: 10,
}

const fanOut: Workload = {
  title: '30 parallel calls of 20 ms',
  tools: () => [tool('slow', { id: z.number() }, z.number(), ({ id }) => sleep(20, id))],
  source: (n, call) => `const ids = await Promise.all(Array.from({ length: 30 }, (_, id) => ${call('slow')}({ id })))
return ids.reduce((sum: number, id: number) => sum + id, ${n})`,
  answer: (n) => n + 435,
  samples: 5,
}

const sorting: Workload = {
  title: 'Sorting 200,000 numbers',
  tools: () => [sales()],
  source: (n) => `const numbers = Array.from({ length: 200000 }, (_, i) => (i * 104729 + ${n}) % 200000)
numbers.sort((a: number, b: number) => a - b)
return numbers[0] + numbers[123456] + ${n}`,
  answer: (n) => 123_456 + n,
  samples: 4,
}

export const workloads: Record<string, Workload> = {
  small,
  concurrent: { ...small, title: 'The same, 16 at a time, time for each', samples: 320, atOnce: 16 },
  catalogue: {
    ...small,
    title: 'The same, with 500 tools registered',
    tools: () => [sales(), ...Array.from({ length: 499 }, (_, index) => ({ ...sales(), name: `report${index}` }))],
  },
  rows,
  chain,
  fanOut,
  sorting,
}
