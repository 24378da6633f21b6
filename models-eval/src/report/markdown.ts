import type { Results } from '../rating/results.ts'
import { introductionOf, type Table, tablesOf } from './tables.ts'

/** A cell may hold a provider's words, which must not become markup or reach a terminal as control codes. */
const cell = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/[\\`*_[\]<>|&~]/g, '\\$&')

export function tableAsMarkdown({ title, caption, columns, rows }: Table): string {
  const cells = [columns, ...rows].map((row) => row.map(cell))
  const widths = columns.map((_, index) => Math.max(...cells.map((row) => row[index]?.length ?? 0)))
  const line = (row: string[]): string => `| ${row.map((text, index) => text.padEnd(widths[index] ?? 0)).join(' | ')} |`
  const [head, ...body] = cells.map(line)
  return [`## ${title}`, '', caption, '', head, line(widths.map((width) => '-'.repeat(width))), ...body, ''].join('\n')
}

export const markdownOf = (results: Results): string =>
  [`# Models in code mode\n\n${introductionOf(results)}\n`, ...tablesOf(results).map(tableAsMarkdown)].join('\n')
