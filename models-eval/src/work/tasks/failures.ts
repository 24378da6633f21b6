import { sum } from '../../sum.ts'
import { openingCredit, products, stock } from '../dataset.ts'
import { refunded } from '../sales.ts'
import type { Task } from '../task.ts'

const RETRY = `async function retry(call, tries = 3) {
  try {
    return await call()
  } catch (error) {
    if (tries === 1) throw error
    return retry(call, tries - 1)
  }
}`

const garden = products.filter(({ category }) => category === 'Garden')
const owed = new Set(
  refunded.filter(({ date }) => date >= '2025-03-10' && date <= '2025-03-12').map(({ customerId }) => customerId),
)

export const failures: Task[] = [
  {
    id: 'flaky-stock',
    question: 'What is the warehouse stock of all Garden products worth, at their prices?',
    shape: '{"totalCents": number}',
    gold: { totalCents: sum(garden.map(({ id, priceCents }) => priceCents * (stock.get(id) as number))) },
    script: `${RETRY}
const garden = await tools.listProducts({ category: 'Garden' })
const stock = await Promise.all(garden.map((p) => retry(() => tools.getStock({ productId: p.id }))))
return { totalCents: garden.reduce((sum, p, i) => sum + p.priceCents * stock[i].units, 0) }`,
  },
  {
    // The balance fails after the writes, so a model that simply runs its script again pays twice.
    id: 'credit-once',
    question:
      'Give 500 cents of store credit, once, to each customer with a refunded purchase dated 10 to 12 March 2025, both days included. Then give their new balances.',
    shape: '{"balanceCents": {"<customer id>": number}}',
    gold: { balanceCents: Object.fromEntries([...owed].map((id) => [id, (openingCredit.get(id) as number) + 500])) },
    credits: [...owed].map((customerId) => ({ customerId, amountCents: 500 })),
    script: `${RETRY}
const { rows } = await tools.listPurchases({ from: '2025-03-10', to: '2025-03-12', status: 'refunded' })
const balanceCents = {}
await Promise.all([...new Set(rows.map((r) => r.customerId))].map(async (customerId) => {
  await tools.issueCredit({ customerId, amountCents: 500 })
  balanceCents[customerId] = (await retry(() => tools.getCreditBalance({ customerId }))).balanceCents
}))
return { balanceCents }`,
  },
]
