import type { GuestEngine } from '../protocol/engine.ts'
import { apply, hasOwn, parse, stringify } from '../protocol/primordials.ts'

/** Makes a `serve` of tables of functions. What one throws becomes its answer. */
export function serveFrom(...tables: object[]): GuestEngine['serve'] {
  return (name, request) => {
    try {
      for (let index = 0; index < tables.length; index++) {
        const table = tables[index] as Record<string, () => unknown>
        if (!hasOwn(table, name)) continue
        const json = stringify(apply(table[name] as never, table, parse(request)))
        return json === undefined ? '{}' : `{"value":${json}}`
      }
      throw new TypeError(`There is no service named ${name}.`)
    } catch (error) {
      return `{"error":{"name":${stringify(`${(error as Error).name}`)},"message":${stringify(`${(error as Error).message}`)}}}`
    }
  }
}
