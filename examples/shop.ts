/** A made-up shop for the examples: 4,000 orders, the same each time, and the tools over them. */
import { defineTool } from '@errand/core'
import { z } from 'zod'

const Region = z.enum(['north', 'south', 'east', 'west'])

const Order = z.object({
  id: z.number().int(),
  region: Region,
  customer: z.string(),
  amountCents: z.number().int(),
  status: z.enum(['paid', 'refunded']),
})

export const orders: z.infer<typeof Order>[] = Array.from({ length: 4000 }, (_, index) => ({
  id: index + 1,
  region: Region.options[index % 4] as z.infer<typeof Region>,
  customer: `customer-${(index * 31) % 450}`,
  amountCents: 500 + ((index * 7919) % 20_000),
  status: index % 23 === 0 ? 'refunded' : 'paid',
}))

export const listOrders = defineTool({
  description: 'All the orders of a region.',
  inputSchema: z.object({ region: Region }),
  outputSchema: z.array(Order),
  readOnly: true,
  execute: ({ region }) => orders.filter((order) => order.region === region),
})

export const refund = defineTool({
  description: 'Refunds an order.',
  inputSchema: z.object({ id: z.number().int() }),
  outputSchema: z.object({ refunded: z.number().int() }),
  needsApproval: true,
  execute: ({ id }) => ({ refunded: id }),
})

export default { listOrders, refund }
