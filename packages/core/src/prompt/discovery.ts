import type { ToolBinding } from '../tools/binding.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import { CallError } from '../tools/errors.ts'
import { declare, signatureOf } from './declarations.ts'
import type { Dialect } from './dialect.ts'

export interface ToolSummary {
  name: string
  description: string
  signature: string
}

function summarise(catalogue: Catalogue, binding: ToolBinding, dialect?: Dialect): ToolSummary {
  const callName = catalogue.callName(binding)
  const signature = dialect?.declare(binding, callName, { brief: true }) ?? signatureOf(binding, callName)
  return { name: binding.name, description: binding.description, signature }
}

/** What `sdk.list`, `sdk.search` and `sdk.describe` answer. */
export const discover = {
  list: (catalogue: Catalogue, prefix: string, dialect?: Dialect): ToolSummary[] =>
    catalogue.bindings
      .filter(({ name }) => name.startsWith(prefix))
      .map((binding) => summarise(catalogue, binding, dialect)),

  search(catalogue: Catalogue, query: string, dialect?: Dialect): ToolSummary[] {
    const words = query.slice(0, 500).toLowerCase().split(/\s+/)
    return catalogue.bindings
      .filter(({ name, description }) => words.some((word) => `${name} ${description}`.toLowerCase().includes(word)))
      .slice(0, 10)
      .map((binding) => summarise(catalogue, binding, dialect))
  },

  describe(catalogue: Catalogue, name: string, dialect?: Dialect): string {
    const binding = catalogue.find(name.slice(0, 300))
    if (!binding)
      throw new CallError(
        'ToolNotFound',
        `There is no tool named ${name.slice(0, 300)}.${catalogue.suggest(name.slice(0, 300))}`,
      )
    const callName = catalogue.callName(binding)
    return dialect?.declare(binding, callName, { brief: false }) ?? declare(binding, callName)
  },
}
