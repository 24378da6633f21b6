import { cpus } from 'node:os'

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] as number

export const median = (values: number[]): number => percentile(values, 0.5)

export const ms = (value: number): string =>
  value < 10 ? value.toFixed(2) : value < 100 ? value.toFixed(1) : value.toFixed(0)

export const printRow = (cells: string[]): void => console.log(`| ${cells.join(' | ')} |`)

export function printHead(cells: string[]): void {
  console.log()
  printRow(cells)
  printRow(cells.map(() => '---'))
}

export const machine = (): string =>
  `Node ${process.version}, ${process.platform}-${process.arch}, ${cpus().length} × ${cpus()[0]?.model}`
