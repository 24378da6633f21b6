import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { orders } from '../shop.ts'

test('the orders example prints the true totals', () => {
  const total = (status) => orders.reduce((sum, order) => sum + (order.status === status ? order.amountCents : 0), 0)
  const printed = execFileSync(process.execPath, [`${import.meta.dirname}/../orders.ts`], { encoding: 'utf8' })
  expect(printed).toContain(
    JSON.stringify({ orders: 4000, paidCents: total('paid'), refundedCents: total('refunded') }),
  )
  expect(printed).toMatch(/\d{3},\d{3} bytes stayed out of the conversation/)
}, 30_000)
