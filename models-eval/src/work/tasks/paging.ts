import { sum } from '../../sum.ts'
import { customers } from '../dataset.ts'
import { paid } from '../sales.ts'
import type { Task } from '../task.ts'

const inFebruary = paid.filter(({ date }) => date.startsWith('2025-02'))
const buyersOf = (id: string): Set<string> =>
  new Set(paid.filter(({ productId }) => productId === id).map(({ customerId }) => customerId))
const buyersOfP31 = buyersOf('P31')
const goldCustomers = customers.filter(({ tier }) => tier === 'gold')

export const paging: Task[] = [
  {
    id: 'month-units',
    question: 'How many paid purchases were made in February 2025, and how many units did they come to?',
    shape: '{"purchases": number, "units": number}',
    gold: { purchases: inFebruary.length, units: sum(inFebruary.map(({ quantity }) => quantity)) },
    script: `let purchases = 0, units = 0, cursor
do {
  const page = await tools.listPurchases({ from: '2025-02-01', to: '2025-02-28', status: 'paid', cursor })
  purchases += page.rows.length
  for (const r of page.rows) units += r.quantity
  cursor = page.nextCursor
} while (cursor)
return { purchases, units }`,
  },
  {
    id: 'bought-both',
    question: 'How many customers have a paid purchase of product P07 and also one of product P31?',
    shape: '{"customers": number}',
    gold: { customers: [...buyersOf('P07')].filter((id) => buyersOfP31.has(id)).length },
    script: `const [first, second] = await Promise.all(['P07', 'P31'].map(async (productId) => {
  const buyers = new Set()
  let cursor
  do {
    const page = await tools.listPurchases({ productId, status: 'paid', cursor })
    for (const r of page.rows) buyers.add(r.customerId)
    cursor = page.nextCursor
  } while (cursor)
  return buyers
}))
return { customers: [...first].filter((id) => second.has(id)).length }`,
  },
  {
    id: 'gold-surnames',
    question: 'Which gold-tier customers have the family name Novak?',
    shape: '{"customerIds": string[]}',
    gold: {
      customerIds: new Set(goldCustomers.filter(({ name }) => name.split(' ')[1] === 'Novak').map(({ id }) => id)),
    },
    script: `const customerIds = []
let cursor
do {
  const page = await tools.listCustomers({ tier: 'gold', cursor })
  customerIds.push(...page.rows.filter((c) => c.name.endsWith(' Novak')).map((c) => c.id))
  cursor = page.nextCursor
} while (cursor)
return { customerIds }`,
  },
]
