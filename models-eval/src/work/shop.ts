import { ApiOutage, defineTool, ToolError } from '@errand/core'
import { z } from 'zod'
import {
  CATEGORIES,
  Customer,
  customers,
  openingCredit,
  Product,
  Purchase,
  products,
  purchases,
  stock,
} from './dataset.ts'

/** A tool in the shape that both Errand and the AI SDK take. */
export interface ShopTool {
  description: string
  inputSchema: z.ZodType
  execute(input: unknown): unknown
}

export interface Credit {
  customerId: string
  amountCents: number
}

export interface Shop {
  tools: Record<string, ShopTool>
  /** Every write that took effect. */
  credits: Credit[]
}

const PAGE_SIZE = 100

const SCHEMA = `customers(id, name, email, city, tier)
products(id, name, category, priceCents)
purchases(id, customerId -> customers.id, productId -> products.id, quantity, date, status)
A purchase costs its quantity times its product's priceCents. All dates are in 2025.`

const cursor = z.string().optional().describe('The nextCursor of the page before.')
const day = z.string().regex(/^\d{4}-\d\d-\d\d$/)
const pageOf = <Row extends z.ZodType>(row: Row) => z.object({ rows: z.array(row), nextCursor: z.string().nullable() })

function page<Row extends { id: string }>(rows: Row[], after?: string): { rows: Row[]; nextCursor: string | null } {
  const start = after ? rows.findIndex(({ id }) => `at-${id}` === after) : 0
  if (start < 0) throw new ToolError(`${after} is not a cursor of this query. Pass a nextCursor with the same filters.`)
  const next = rows[start + PAGE_SIZE]
  return { rows: rows.slice(start, start + PAGE_SIZE), nextCursor: next ? `at-${next.id}` : null }
}

/** A filter that is left out or empty matches all. */
function where<Row>(rows: Row[], filters: Partial<Row>): Row[] {
  const given = Object.entries(filters).filter(([, value]) => value)
  return rows.filter((row) => given.every(([field, value]) => row[field as keyof Row] === value))
}

function byId<Row extends { id: string }>(rows: Row[], kind: string, id: string): Row {
  const row = rows.find((each) => each.id === id)
  if (!row) throw new ToolError(`There is no ${kind} ${id}. An id looks like ${rows[0]?.id}.`)
  return row
}

const readers = {
  getSchemaInfo: defineTool({
    description: 'The tables, and how they join.',
    inputSchema: z.object({}),
    outputSchema: z.string(),
    readOnly: true,
    execute: () => SCHEMA,
  }),
  getCustomer: defineTool({
    description: 'One customer.',
    inputSchema: z.object({ id: z.string() }),
    outputSchema: Customer,
    readOnly: true,
    execute: ({ id }) => byId(customers, 'customer', id),
  }),
  listCustomers: defineTool({
    description: `Customers that match every filter, ${PAGE_SIZE} to a page.`,
    inputSchema: Customer.pick({ city: true, tier: true }).partial().extend({ cursor }),
    outputSchema: pageOf(Customer),
    readOnly: true,
    execute: ({ cursor, ...filters }) => page(where(customers, filters), cursor),
  }),
  listProducts: defineTool({
    description: 'All products, or those of one category.',
    inputSchema: z.object({ category: z.enum(CATEGORIES).optional() }),
    outputSchema: z.array(Product),
    readOnly: true,
    execute: (filters) => where(products, filters),
  }),
  listPurchases: defineTool({
    description: `Purchases that match every filter, oldest first, ${PAGE_SIZE} to a page. from and to are YYYY-MM-DD, inclusive.`,
    inputSchema: Purchase.pick({ customerId: true, productId: true, status: true })
      .extend({ from: day, to: day })
      .partial()
      .extend({ cursor }),
    outputSchema: pageOf(Purchase),
    readOnly: true,
    execute: ({ cursor, from = '0000', to = '9999', ...filters }) =>
      page(
        where(purchases, filters).filter(({ date }) => date >= from && date <= to),
        cursor,
      ),
  }),
}

/** A shop for one run: its writes and its outages start afresh. */
export function openShop(): Shop {
  const credits: Credit[] = []
  const asked = new Set<string>()
  /** Every other new id fails the first time, so all models meet as many outages whatever order they call in. */
  function failOnce(id: string): void {
    const fails = !asked.has(id) && asked.size % 2 === 0
    asked.add(id)
    if (fails) throw new ApiOutage('The service is unavailable for a moment.', { status: 503 })
  }

  const tools = {
    ...readers,
    getStock: defineTool({
      description: 'Units of a product in the warehouse. The service is sometimes unavailable.',
      inputSchema: z.object({ productId: z.string() }),
      outputSchema: z.object({ units: z.number() }),
      readOnly: true,
      execute({ productId }) {
        failOnce(byId(products, 'product', productId).id)
        return { units: stock.get(productId) as number }
      },
    }),
    getCreditBalance: defineTool({
      description: "A customer's store credit. The service is sometimes unavailable.",
      inputSchema: z.object({ customerId: z.string() }),
      outputSchema: z.object({ balanceCents: z.number() }),
      readOnly: true,
      execute({ customerId }) {
        failOnce(byId(customers, 'customer', customerId).id)
        const opening = openingCredit.get(customerId) as number
        return { balanceCents: where(credits, { customerId }).reduce((sum, each) => sum + each.amountCents, opening) }
      },
    }),
    issueCredit: defineTool({
      description: "Adds to a customer's store credit. It cannot be undone.",
      inputSchema: z.object({ customerId: z.string(), amountCents: z.number().positive() }),
      outputSchema: z.object({ creditId: z.string() }),
      execute({ customerId, amountCents }) {
        byId(customers, 'customer', customerId)
        return { creditId: `K${credits.push({ customerId, amountCents })}` }
      },
    }),
  }
  return { tools, credits }
}
