import type { BenchTool } from './workloads.ts'

/** A library, set up with its defaults, and called as an agent framework would call its tool. */
export interface Contestant {
  title: string
  isPeer: boolean
  callName(tool: string): string
  /** Imports the library, and gives a function that runs a script to its result. */
  start(tools: BenchTool[]): Promise<(code: string) => Promise<unknown>>
}

function unwrap(outcome: { success: boolean; result?: unknown }): unknown {
  if (!outcome.success) throw new Error(JSON.stringify(outcome))
  return outcome.result
}

const errand = (title: string, loadDriver: () => Promise<import('@errand/core').IsolateDriver>): Contestant => ({
  title,
  isPeer: false,
  callName: (tool) => `external_${tool}`,
  async start(tools) {
    const [{ createCodeMode }, driver] = await Promise.all([import('@errand/core'), loadDriver()])
    const { tool } = createCodeMode({ driver, tools })
    return async (code) => unwrap(await tool.execute({ code }))
  },
})

export const contestants: Record<string, Contestant> = {
  quickjs: errand('Errand, QuickJS', async () =>
    (await import('@errand/isolate-quickjs')).createQuickJSIsolateDriver(),
  ),
  node: errand('Errand, Node', async () => (await import('@errand/isolate-node')).createNodeIsolateDriver()),
  tanstack: {
    title: 'TanStack, Node',
    isPeer: true,
    callName: (tool) => `external_${tool}`,
    async start(tools) {
      const [{ createCodeModeTool }, { createNodeIsolateDriver }] = await Promise.all([
        import('@tanstack/ai-code-mode'),
        import('@tanstack/ai-isolate-node'),
      ])
      const serverTools = tools.map((tool) => ({ ...tool, __toolSide: 'server' as const }))
      const tool = createCodeModeTool({ driver: createNodeIsolateDriver(), tools: serverTools })
      return async (typescriptCode) => unwrap((await tool.execute?.({ typescriptCode })) as { success: boolean })
    },
  },
  aiSdk: {
    title: 'AI SDK',
    isPeer: true,
    callName: (tool) => `tools.${tool}`,
    async start(list) {
      const { experimental_runCodeMode: run } = await import('@ai-sdk/code-mode')
      const tools = Object.fromEntries(list.map((tool) => [tool.name, tool]))
      return (js) => run({ js, tools })
    },
  },
}
