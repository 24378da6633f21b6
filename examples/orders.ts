/** A script as a model would write it, run over a few thousand orders. `npm start` runs this. */
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { listOrders } from './shop.ts'

const script = `const regions = ['north', 'south', 'east', 'west'] as const
const orders = (await Promise.all(regions.map((region) => tools.listOrders({ region })))).flat()
const total = (status: string) =>
  orders.filter((order) => order.status === status).reduce((sum, order) => sum + order.amountCents, 0)
return { orders: orders.length, paidCents: total('paid'), refundedCents: total('refunded') }`

const codeMode = createCodeMode({ driver: createQuickJSIsolateDriver(), tools: { listOrders } })
const run = await codeMode.run(script)
if (run.status !== 'completed') throw new Error(JSON.stringify(run))

const seen = Buffer.byteLength(JSON.stringify(await codeMode.view(run)))
const bytes = (count: number): string => `${count.toLocaleString('en-US')} bytes`

console.log(`The script\n\n${script}\n\nThe calls\n`)
for (const { tool, summary, status } of run.calls) console.log(`${tool}(${summary})  ${status}`)
console.log(`\nThe answer\n\n${JSON.stringify(run.result)}\n`)
console.log(`The tools returned ${bytes(run.usage.toolOutputBytes)}, and the model sees ${bytes(seen)}.`)
console.log(`${bytes(run.usage.toolOutputBytes - seen)} stayed out of the conversation.`)
