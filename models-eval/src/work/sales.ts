/** The joins and sums from which gold answers are computed. */
import { type Customer, customers, type Product, type Purchase, products, purchases } from './dataset.ts'

export interface Sale extends Purchase {
  customer: Customer
  product: Product
  cents: number
}

const customerById = new Map(customers.map((customer) => [customer.id, customer]))
const productById = new Map(products.map((product) => [product.id, product]))

const joined = purchases.map((purchase): Sale => {
  const product = productById.get(purchase.productId) as Product
  const customer = customerById.get(purchase.customerId) as Customer
  return { ...purchase, customer, product, cents: purchase.quantity * product.priceCents }
})

export const paid = joined.filter(({ status }) => status === 'paid')
export const refunded = joined.filter(({ status }) => status === 'refunded')

export function totalsBy(sales: Sale[], key: (sale: Sale) => string, of: 'cents' | 'quantity'): Record<string, number> {
  const totals: Record<string, number> = {}
  for (const sale of sales) totals[key(sale)] = (totals[key(sale)] ?? 0) + sale[of]
  return totals
}

/** @throws if a tie would give the question two right answers. */
export function top(count: number, totals: Record<string, number>): [string, number][] {
  const leaders = Object.entries(totals)
    .sort(([, a], [, b]) => b - a)
    .slice(0, count + 1)
  if (new Set(leaders.map(([, total]) => total)).size < leaders.length) throw new Error(`A task has a tie: ${leaders}`)
  return leaders.slice(0, count)
}
