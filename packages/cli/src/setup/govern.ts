import { ABOUT, REVISION, type ToolMap } from '@errand/core'
import { OUTAGE } from '@errand/core/internal'
import type { Upstream } from '@errand/mcp/servers'
import { type NamedTool, toolsOf } from './rule.ts'
import { RuleReport } from './rule-report.ts'
import { Rules, type Ruling, type ToolFacts } from './rules.ts'
import type { Settings } from './settings.ts'

/** A map of the tools under the rules, which are applied afresh whenever a server changes. */
export function govern(
  settings: Settings,
  fixed: NamedTool[],
  servers: Upstream[],
): { tools: ToolMap; factsOf(tool: string): ToolFacts; check(): void; stop(): void } {
  const rules = new Rules(settings)
  const report = new RuleReport()
  const tools = Object.defineProperty(Object.create(null), REVISION, { value: 0, writable: true })
  let ruling: Ruling

  /** A server that has stopped keeps its tools, so they stay known. */
  const unknown = (): string[] => [
    ...servers.filter(({ state, tools: own }) => state !== 'up' && !Object.keys(own).length).map(({ name }) => name),
    ...settings.leftOut.keys(),
    ...Object.keys(settings.config.openapi ?? {}).filter((name) => !fixed.some(({ source }) => source === name)),
  ]

  function refresh(): void {
    ruling = rules.apply([...fixed, ...servers.flatMap((server) => toolsOf(server.name, server.tools))], unknown())
    for (const name of Object.keys(tools)) delete tools[name]
    for (const [{ source, binding }, policy] of ruling.policies) {
      if (source !== undefined) tools[source] ??= Object.create(null)
      const group = source === undefined ? tools : tools[source]
      group[binding.name] = policy
    }
    for (const { name, tools: own } of servers) {
      // A server whose tools the rules have all taken away has nothing to say.
      if (tools[name]) tools[name][ABOUT] = own[ABOUT]
      else if (own[OUTAGE]) tools[name] = { [OUTAGE]: own[OUTAGE] }
    }
    tools[REVISION]++
    report.update(ruling)
  }
  refresh()
  for (const server of servers) server.listeners.add(refresh)

  return {
    tools,
    factsOf: (name) => ruling.facts.get(name) ?? { name, isAlwaysAsked: false },
    check: () => report.start(ruling, settings.disabledServers),
    stop() {
      for (const server of servers) server.listeners.delete(refresh)
    },
  }
}
