/** Servers in Go, Java and Python write `null` for a field that they leave unset, which the protocol does not allow. */

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

const SCHEMAS = ['inputSchema', 'outputSchema']
const DATA_IN_A_SCHEMA = ['default', 'const', 'enum', 'examples']

/** A message, or a part of one, without the fields that are `null`. The data that it carries is left as it is. */
export function withoutNulls<T>(value: T, isSchema = false): T {
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, isSchema)) as T
  if (!isRecord(value)) return value
  const fields = Object.entries(value).flatMap(([key, field]) => {
    if (isSchema && DATA_IN_A_SCHEMA.includes(key) && (field !== null || key === 'default' || key === 'const')) {
      return [[key, field]]
    }
    if (field === null) return []
    return [[key, !isSchema && key === 'data' ? field : withoutNulls(field, isSchema || SCHEMAS.includes(key))]]
  })
  return Object.fromEntries(fields)
}
