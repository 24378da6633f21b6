import { sum } from '../../sum.ts'
import { CATEGORIES, customers } from '../dataset.ts'
import { paid, top, totalsBy } from '../sales.ts'
import type { Task } from '../task.ts'

const SPENDING = 'Only paid purchases count, each at its quantity times the price of its product.'

const spendingInPorto = customers
  .filter(({ city }) => city === 'Porto')
  .map(({ id }) => {
    const own = paid.filter(({ customerId }) => customerId === id)
    return [id, totalsBy(own, ({ product }) => product.category, 'cents')] as const
  })

const goldInKyoto = paid.filter(({ customer }) => customer.city === 'Kyoto' && customer.tier === 'gold')
const firstWeekOfJune = paid.filter(({ date }) => date >= '2025-06-01' && date <= '2025-06-07')
const toysInDecember = paid.filter(({ product, date }) => product.category === 'Toys' && date >= '2025-12-01')
const activeSinceOctober = new Set(paid.filter(({ date }) => date >= '2025-10-01').map((sale) => sale.customerId))

export const joins: Task[] = [
  {
    id: 'customer-spend',
    question: `How much has customer C042 spent in all? ${SPENDING}`,
    shape: '{"totalCents": number}',
    gold: { totalCents: sum(paid.filter(({ customerId }) => customerId === 'C042').map(({ cents }) => cents)) },
    script: `const [products, { rows }] = await Promise.all([
  tools.listProducts({}),
  tools.listPurchases({ customerId: 'C042', status: 'paid' }),
])
const price = new Map(products.map((p) => [p.id, p.priceCents]))
return { totalCents: rows.reduce((sum, r) => sum + r.quantity * price.get(r.productId), 0) }`,
  },
  {
    id: 'every-category',
    question: `Which customers in Porto bought in every product category, and what did each spend in each category? ${SPENDING}`,
    shape: '{"centsByCustomer": {"<customer id>": {"<category>": number}}}',
    gold: {
      centsByCustomer: Object.fromEntries(
        spendingInPorto.filter(([, spent]) => CATEGORIES.every((category) => category in spent)),
      ),
    },
    script: `const [products, { rows: customers }] = await Promise.all([
  tools.listProducts({}),
  tools.listCustomers({ city: 'Porto' }),
])
const categories = new Set(products.map((p) => p.category))
const centsByCustomer = {}
await Promise.all(customers.map(async ({ id }) => {
  const spent = {}
  for (const r of (await tools.listPurchases({ customerId: id, status: 'paid' })).rows) {
    const { category, priceCents } = products.find((p) => p.id === r.productId)
    spent[category] = (spent[category] ?? 0) + r.quantity * priceCents
  }
  if (Object.keys(spent).length === categories.size) centsByCustomer[id] = spent
}))
return { centsByCustomer }`,
  },
  {
    id: 'top-customers',
    question: `Which three gold-tier customers in Kyoto spent the most? Put the highest first. ${SPENDING}`,
    shape: '{"top": [{"customerId": string, "totalCents": number}]}',
    gold: {
      top: top(
        3,
        totalsBy(goldInKyoto, (sale) => sale.customerId, 'cents'),
      ).map(([customerId, totalCents]) => ({ customerId, totalCents })),
    },
    script: `const [products, { rows: customers }] = await Promise.all([
  tools.listProducts({}),
  tools.listCustomers({ city: 'Kyoto', tier: 'gold' }),
])
const price = new Map(products.map((p) => [p.id, p.priceCents]))
const totals = await Promise.all(customers.map(async ({ id: customerId }) => {
  const { rows } = await tools.listPurchases({ customerId, status: 'paid' })
  return { customerId, totalCents: rows.reduce((sum, r) => sum + r.quantity * price.get(r.productId), 0) }
}))
return { top: totals.sort((a, b) => b.totalCents - a.totalCents).slice(0, 3) }`,
  },
  {
    id: 'category-revenue',
    question: `What did each category earn from 1 to 7 June 2025, both days included? ${SPENDING}`,
    shape: '{"centsByCategory": {"<category>": number}}',
    gold: { centsByCategory: totalsBy(firstWeekOfJune, ({ product }) => product.category, 'cents') },
    script: `const week = { from: '2025-06-01', to: '2025-06-07', status: 'paid' }
let [products, { rows, nextCursor }] = await Promise.all([tools.listProducts({}), tools.listPurchases(week)])
while (nextCursor) {
  const page = await tools.listPurchases({ ...week, cursor: nextCursor })
  rows.push(...page.rows)
  nextCursor = page.nextCursor
}
const centsByCategory = {}
for (const r of rows) {
  const { category, priceCents } = products.find((p) => p.id === r.productId)
  centsByCategory[category] = (centsByCategory[category] ?? 0) + r.quantity * priceCents
}
return { centsByCategory }`,
  },
  {
    id: 'best-seller',
    question: 'Which product in the Toys category sold the most units in December 2025? Only paid purchases count.',
    shape: '{"productId": string, "units": number}',
    gold: top(
      1,
      totalsBy(toysInDecember, (sale) => sale.productId, 'quantity'),
    ).map(([productId, units]) => ({ productId, units }))[0] as Task['gold'],
    script: `const toys = await tools.listProducts({ category: 'Toys' })
const sold = await Promise.all(toys.map(async ({ id: productId }) => {
  const { rows } = await tools.listPurchases({ productId, from: '2025-12-01', status: 'paid' })
  return { productId, units: rows.reduce((sum, r) => sum + r.quantity, 0) }
}))
return sold.sort((a, b) => b.units - a.units)[0]`,
  },
  {
    id: 'lapsed-customers',
    question: 'Which customers in Lima have made no paid purchase on or after 1 October 2025?',
    shape: '{"customerIds": string[]}',
    gold: {
      customerIds: new Set(
        customers.filter(({ id, city }) => city === 'Lima' && !activeSinceOctober.has(id)).map(({ id }) => id),
      ),
    },
    script: `const { rows: customers } = await tools.listCustomers({ city: 'Lima' })
const recent = await Promise.all(
  customers.map(({ id }) => tools.listPurchases({ customerId: id, from: '2025-10-01', status: 'paid' })),
)
return { customerIds: customers.filter((_, i) => !recent[i].rows.length).map((c) => c.id) }`,
  },
]
