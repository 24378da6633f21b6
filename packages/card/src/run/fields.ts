/** Events come out of storage and off the network, so a field may be missing or of any type. */
export type Fields = Record<string, unknown>

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null

export const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {})

export const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isFields) : [])

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '')

export const amountOf = (value: unknown): number => (Number.isFinite(value) ? Math.max(0, value as number) : 0)
