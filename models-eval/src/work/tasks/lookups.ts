import { sum } from '../../sum.ts'
import { reports } from '../catalogue.ts'
import { customers } from '../dataset.ts'
import type { Task } from '../task.ts'

export const lookups: Task[] = [
  {
    // One call and a small result: there is nothing here for code mode to save.
    id: 'single-lookup',
    question: 'What is the email address of customer C217?',
    shape: '{"email": string}',
    gold: { email: customers.find(({ id }) => id === 'C217')?.email as string },
    script: `const { email } = await tools.getCustomer({ id: 'C217' })
return { email }`,
  },
  {
    id: 'catalogue-search',
    question: 'How many claims under warranty were passed to a manager from April to June 2025?',
    shape: '{"count": number}',
    gold: { count: sum(reports.get('warrantyClaimsEscalated')?.counts.slice(3, 6) ?? []) },
    catalogue: { query: 'warranty claims passed to a manager', tool: 'warrantyClaimsEscalated' },
    script: `const months = await Promise.all([4, 5, 6].map((month) => tools.warrantyClaimsEscalated({ month })))
return { count: months.reduce((sum, m) => sum + m.count, 0) }`,
  },
]
