/** A shop's year of trade. The rows are made up from a seed, so every machine has the same ones. */
import { z } from 'zod'
import { seeded } from '../random.ts'

export const CATEGORIES = ['Books', 'Garden', 'Kitchen', 'Music', 'Sports', 'Toys'] as const
const TIERS = ['basic', 'silver', 'gold'] as const

export const Customer = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  city: z.string(),
  tier: z.enum(TIERS),
})
export const Product = z.object({
  id: z.string(),
  name: z.string(),
  category: z.enum(CATEGORIES),
  priceCents: z.number(),
})
export const Purchase = z.object({
  id: z.string(),
  customerId: z.string(),
  productId: z.string(),
  quantity: z.number(),
  date: z.string(),
  status: z.enum(['paid', 'refunded']),
})
export type Customer = z.infer<typeof Customer>
export type Product = z.infer<typeof Product>
export type Purchase = z.infer<typeof Purchase>

const words = (text: string): string[] => text.split(' ')
const GIVEN_NAMES = words('Ada Bruno Chen Dara Emil Farah Goran Hana Ivo Jun Kofi Lena Mateo Nia Omar Priya')
const FAMILY_NAMES = words('Abe Berg Costa Diaz Eze Falk Gill Haas Ito Jovic Khan Lund Mori Novak Okoro Park')
const CITIES = words(
  'Accra Athens Austin Bergen Bogota Cairo Cork Delhi Denver Ghent Graz Hanoi Izmir Kyoto Lagos ' +
    'Leeds Lima Lyon Malmo Nairobi Osaka Oslo Perth Porto Quito Riga Seoul Tartu Turin Zagreb',
)
const RANGES = words('Starter Classic Compact Deluxe Family Pocket Pro Travel')

const random = seeded(2025)
const idOf = (prefix: string, index: number, digits: number): string => prefix + String(index + 1).padStart(digits, '0')

export const customers: Customer[] = Array.from({ length: 600 }, (_, index) => {
  const name = `${random.pick(GIVEN_NAMES)} ${random.pick(FAMILY_NAMES)}`
  const email = `${name.toLowerCase().replace(' ', '.')}${random.integer(10, 999)}@example.com`
  return { id: idOf('C', index, 3), name, email, city: random.pick(CITIES), tier: random.pick(TIERS) }
})

export const products: Product[] = RANGES.flatMap((range) => CATEGORIES.map((category) => ({ range, category }))).map(
  ({ range, category }, index) => ({
    id: idOf('P', index, 2),
    name: `${range} ${category} Set`,
    category,
    priceCents: random.integer(300, 12_000),
  }),
)

/** Some customers buy far more often than others. */
const buyers = customers.flatMap((customer) => Array<Customer>(random.pick([1, 1, 2, 3, 8])).fill(customer))

export const purchases: Purchase[] = Array.from({ length: 10_000 }, () => random.integer(1, 365))
  .sort((a, b) => a - b)
  .map((day, index) => ({
    id: idOf('T', index, 5),
    customerId: random.pick(buyers).id,
    productId: random.pick(products).id,
    quantity: random.integer(1, 5),
    date: new Date(Date.UTC(2025, 0, day)).toISOString().slice(0, 10),
    status: random.integer(1, 10) === 1 ? 'refunded' : 'paid',
  }))

/** Units in the warehouse, by product id. */
export const stock = new Map(products.map(({ id }) => [id, random.integer(0, 400)]))

/** Store credit in cents before any task, by customer id. */
export const openingCredit = new Map(customers.map(({ id }) => [id, random.integer(0, 40) * 25]))
