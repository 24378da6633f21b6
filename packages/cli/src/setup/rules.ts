import type { AnyTool, Conduct, ToolPolicy } from '@errand/core'
import { type NamedTool, type Rule, type RuleKind, readRules } from './rule.ts'
import type { Settings } from './settings.ts'

/** What an approval needs to know of a tool. */
export interface ToolFacts {
  name: string
  /** Its source, if that marks it read-only. */
  readOf?: string
  /** It matches `approval.always`, so no standing approval covers it. */
  isAlwaysAsked: boolean
}

export interface Ruling {
  /** The tools that remain. */
  policies: Map<NamedTool, ToolPolicy>
  /** Of the same tools, by their full names. */
  facts: Map<string, ToolFacts>
  /** The rules that have never matched. */
  misses: Miss[]
}

/** A guard that matches no tool may be a wrong name for one, so it is applied to those that it may mean. */
export interface Miss {
  rule: Rule
  /** No source whose tools are unknown can have what it names. */
  isCertain: boolean
  /** The tools that it nearly matches, or else all that it could have named. */
  guarded: NamedTool[]
  isNear: boolean
}

/** @param unguarded The tools that no rule of its kind covers. */
function missOf(rule: Rule, unguarded: NamedTool[], unknown: string[]): Miss {
  const isCertain = rule.source === undefined ? !unknown.length : !unknown.includes(rule.source)
  const inReach = unguarded.filter(({ source }) => rule.isGuard && (rule.source ?? source) === source)
  const near = inReach.filter((tool) => rule.nearlyMatches(tool))
  return { rule, isCertain, guarded: near.length || !isCertain ? near : inReach, isNear: near.length > 0 }
}

const withApproval = (tool: AnyTool, needsApproval: boolean): AnyTool =>
  Object.create(tool, { needsApproval: { value: needsApproval }, execute: { value: tool.execute?.bind(tool) } })

/** The tools that stand for a server's resources. Its own tools have their names on the server as aliases. */
const isForResources = ({ source, binding: { name, tool } }: NamedTool): boolean =>
  source !== undefined && !tool.aliases && /^(mcp_)?(readResource|listResources)$/.test(name)

function policyOf({ binding }: NamedTool, kinds: Set<RuleKind>, pacing?: Conduct): ToolPolicy {
  const tool =
    kinds.has('always') || kinds.has('never') ? withApproval(binding.tool, kinds.has('always')) : binding.tool
  const { globalName, enabled, mapContext, onOutput, pinned } = binding
  const { idempotent, undo, concurrency, rate, retries, maxRetryDelayMs, timeoutMs } = binding
  const conduct = { idempotent, undo, concurrency, rate, retries, maxRetryDelayMs, timeoutMs, ...pacing }
  // With its global name, an entry is known to be a policy whatever else it holds.
  return { tool, globalName, enabled, mapContext, onOutput, pinned, ...conduct } as ToolPolicy
}

const factsOf = ({ source, fullNames: [name = ''], binding }: NamedTool, kinds: Set<RuleKind>): ToolFacts => ({
  name,
  readOf: binding.tool.readOnly ? source : undefined,
  isAlwaysAsked: kinds.has('always'),
})

/** Decides which tools a script has, and which of them need approval. `deny` beats `allow`, and `always` beats `never`. */
export class Rules {
  readonly #rules: Rule[]
  readonly #pacing: Map<string | undefined, Conduct | undefined>
  readonly #hasAllowList: boolean
  /** The servers that have `enabledTools`. */
  readonly #narrowed: Set<string | undefined>
  /** A rule that has matched once is spelt right, even after its server drops the tool. */
  readonly #unmatched: Set<Rule>

  constructor(settings: Settings) {
    this.#rules = readRules(settings)
    this.#hasAllowList = settings.config.allow !== undefined
    const servers = Object.entries({ ...settings.config.servers, ...settings.config.mcpServers })
    const sources = [...servers, ...Object.entries(settings.config.openapi ?? {})]
    this.#pacing = new Map(sources.map(([name, { pacing }]) => [name, pacing]))
    this.#narrowed = new Set(servers.filter(([, { enabledTools }]) => enabledTools).map(([name]) => name))
    this.#unmatched = new Set(this.#rules.filter(({ isOptional }) => !isOptional))
  }

  /**
   * Takes every source's tools at once, since a rule that misses in one may match in another.
   * @param unknown The sources whose tools are not known.
   */
  apply(tools: NamedTool[], unknown: string[]): Ruling {
    const judged = tools.map((tool) => {
      const matching = this.#rules.filter((rule) => rule.matches(tool))
      for (const rule of matching) this.#unmatched.delete(rule)
      return { tool, kinds: new Set(matching.map(({ kind }) => kind)) }
    })
    const remains = ({ tool, kinds }: { tool: NamedTool; kinds: Set<RuleKind> }): boolean =>
      !kinds.has('deny') &&
      (kinds.has('allow') || !this.#hasAllowList) &&
      (kinds.has('enable') || !this.#narrowed.has(tool.source))

    const open = judged.filter(remains)
    const lacking = (kind: RuleKind): NamedTool[] =>
      open.filter(({ kinds }) => !kinds.has(kind)).map(({ tool }) => tool)
    const misses = Array.from(this.#unmatched, (rule) => missOf(rule, lacking(rule.kind), unknown))
    const kindsOf = new Map(open.map(({ tool, kinds }) => [tool, kinds]))
    for (const { rule, guarded } of misses) for (const tool of guarded) kindsOf.get(tool)?.add(rule.kind)
    // A resource is often another way to what a tool reads, so a guard on such a tool must not leave it open.
    const isGuarded = (each: (typeof judged)[number]): boolean => !remains(each) || each.kinds.has('always')
    const reads = judged.filter(({ tool }) => tool.binding.tool.readOnly && !isForResources(tool))
    const guarded = new Set(reads.filter(isGuarded).map(({ tool }) => tool.source))
    for (const { tool, kinds } of open) {
      const isReader = isForResources(tool) && tool.binding.name.endsWith('readResource')
      if (isReader && guarded.has(tool.source) && !kinds.has('never')) kinds.add('always')
    }
    const kept = open.filter(remains)
    return {
      policies: new Map(kept.map(({ tool, kinds }) => [tool, policyOf(tool, kinds, this.#pacing.get(tool.source))])),
      facts: new Map(kept.map(({ tool, kinds }) => [tool.fullNames[0] as string, factsOf(tool, kinds)])),
      misses,
    }
  }
}
