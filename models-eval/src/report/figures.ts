import type { Mode } from '../capture/record.ts'
import type { Estimate } from '../rating/estimate.ts'

export const MODE_NAMES: Record<Mode, string> = { code: 'Code mode', direct: 'Direct calls' }

export type Format = (value: number) => string

export const whole: Format = (value) => Math.round(value).toLocaleString('en-US')
export const tenths: Format = (value) => value.toFixed(1)
export const percent: Format = (share) => `${share > 0.99 && share < 1 ? 99 : Math.round(share * 100)}%`
export const seconds: Format = (ms) => `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`

/** A mean with its interval, and with its sample size if that is not the `runs` of its row. */
export function shown(estimate: Estimate | null, format: Format, runs?: number): string {
  if (!estimate) return 'unknown'
  const notes = [estimate.interval?.map(format).join('–'), estimate.runs !== runs && `n=${estimate.runs}`].filter(
    Boolean,
  )
  return format(estimate.mean) + (notes.length ? ` (${notes.join(', ')})` : '')
}
