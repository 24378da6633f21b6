import type { AnyTool, ToolBinding, ToolPolicy } from '@errand/core'

/** Lists of patterns. `deny` beats `allow`, and `always` beats `never`. */
export interface RuleLists {
  /** If it is given, there are no other tools. */
  allow?: string[]
  deny: string[]
  /** These always need approval. */
  always: string[]
  /** These never do. */
  never: string[]
}

/** `*` stands for any text, and the name of a source or a namespace for all that is in it. */
function toRegExp(pattern: string): RegExp {
  const parts = pattern.split(/\*+/).map((part) => part.replace(/[^\w]/g, '\\$&'))
  return new RegExp(`^${parts.join('.*')}(?:$|\\.)`, 's')
}

/** A pattern may use a tool's name as a script writes it, or as its server does. */
function namesOf({ name, tool }: ToolBinding, prefix: string): string[] {
  const parent = name.slice(0, name.lastIndexOf('.') + 1)
  const names = [name, ...(tool.aliases ?? []).map((alias) => parent + alias)].map((each) => prefix + each)
  return [...names, ...names.map((each) => `tools.${each}`)]
}

/** Decides which tools a script has, and which of them need approval. */
export class Rules {
  readonly #lists: RuleLists
  readonly #matchers = new Map<string, RegExp>()
  readonly #used = new Set<string>()

  constructor(lists: RuleLists) {
    this.#lists = lists
    for (const pattern of Object.values(lists).flat()) if (pattern) this.#matchers.set(pattern, toRegExp(pattern))
  }

  /** The tools that remain, by their dotted names below `prefix`. */
  apply(bindings: ToolBinding[], prefix = ''): Record<string, ToolPolicy> {
    const entries = bindings.flatMap((binding): [string, ToolPolicy][] => {
      const names = namesOf(binding, prefix)
      const { allow, deny, always, never } = this.#lists
      const [isAllowed, isSpared] = [allow, never].map((list) => this.#match(list, names))
      // A rule that restricts holds even if it leaves out the tool's source.
      const [isDenied, asks] = [deny, always].map((list) => this.#match(list, [...names, ...namesOf(binding, '')]))
      if (isDenied || (allow && !isAllowed)) return []
      const tool = asks || isSpared ? withApproval(binding.tool, !!asks) : binding.tool
      const { name, globalName, enabled, mapContext, onOutput, pinned } = binding
      // With its global name, an entry is known to be a policy whatever else it holds.
      return [[name, { tool, globalName, enabled, mapContext, onOutput, pinned } as ToolPolicy]]
    })
    return Object.fromEntries(entries)
  }

  /** The patterns that no tool has matched so far, which are probably misspelt. */
  unused(): string[] {
    return [...this.#matchers.keys()].filter((pattern) => !this.#used.has(pattern))
  }

  #match(patterns: string[] = [], names: string[]): boolean {
    const matching = patterns.filter((pattern) => names.some((name) => this.#matchers.get(pattern)?.test(name)))
    for (const pattern of matching) this.#used.add(pattern)
    return matching.length > 0
  }
}

const withApproval = (tool: AnyTool, needsApproval: boolean): AnyTool =>
  Object.create(tool, { needsApproval: { value: needsApproval }, execute: { value: tool.execute?.bind(tool) } })
