/** Many tools that are much alike, for the task of finding the right one. */
import { defineTool } from '@errand/core'
import { z } from 'zod'
import { seeded } from '../random.ts'
import type { ShopTool } from './shop.ts'

const SUBJECTS = {
  inboundFreight: 'freight that arrives from suppliers',
  outboundParcels: 'parcels sent to customers',
  returnedParcels: 'parcels sent back by customers',
  supplierInvoices: 'invoices from suppliers',
  customerInvoices: 'invoices to business customers',
  supportTickets: 'requests to the help desk',
  warrantyClaims: 'claims under a product warranty',
  insuranceClaims: 'claims made to the insurer',
  giftCards: 'gift cards',
  stockTransfers: 'stock moved between warehouses',
  repairJobs: 'repairs in the workshop',
  customsEntries: 'declarations to customs',
  purchaseOrders: 'orders placed with suppliers',
  chargebacks: 'card payments reversed by a bank',
  jobApplications: 'applications from job seekers',
  safetyChecks: 'workplace safety inspections',
  priceReviews: 'reviews of product prices',
}

const MEASURES = {
  Opened: 'How many were opened',
  Closed: 'How many were closed',
  Overdue: 'How many were past their due date',
  Disputed: 'How many were disputed',
  Cancelled: 'How many were cancelled',
  Escalated: 'How many were passed to a manager',
  Audited: 'How many were audited',
}

const random = seeded(128)

/** Twelve monthly counts for each report, by its tool's name. With the shop's tools they stay within OpenAI's 128. */
export const reports = new Map(
  Object.entries(SUBJECTS).flatMap(([subject, about]) =>
    Object.entries(MEASURES).map(([measure, question]) => [
      subject + measure,
      {
        description: `Monthly report on ${about}. ${question} in one month of 2025.`,
        counts: Array.from({ length: 12 }, () => random.integer(20, 900)),
      },
    ]),
  ),
)

export const reportTools: Record<string, ShopTool> = Object.fromEntries(
  [...reports].map(([name, { description, counts }]) => [
    name,
    defineTool({
      description,
      inputSchema: z.object({ month: z.number().int().min(1).max(12).describe('1 is January.') }),
      outputSchema: z.object({ month: z.number(), count: z.number() }),
      readOnly: true,
      execute: ({ month }) => ({ month, count: counts[month - 1] as number }),
    }),
  ]),
)
