import type { Awaitable } from '../base/awaitable.ts'
import type { Dialect } from '../driver/dialect.ts'
import type { Observed } from '../shapes/observer.ts'
import type { ToolBinding } from '../tools/binding.ts'
import type { Catalogue } from '../tools/catalogue.ts'

/** A host's own ranking, such as by embeddings. It gives names, the best first. Any that is not in `tools` is ignored. */
export type RankTools = (search: {
  query: string
  /** The enabled tools: of the source that the query names, or else all. */
  tools: readonly Pick<ToolBinding, 'name' | 'description'>[]
  /** The built-in ranking, to blend with or to fall back on. */
  matches: string[]
}) => Awaitable<readonly string[]>

/** The tools as one reader is told of them. */
export interface Lookup {
  catalogue: Catalogue
  /** Absent for TypeScript. */
  dialect?: Dialect
  observed?: Observed
  rankTools?: RankTools
}
