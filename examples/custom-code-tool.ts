/** A code tool with a name, wording and reply of your own, from public exports alone. */
import { createCodeMode, defineTool, generateTypeStubs, toolsToBindings } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { z } from 'zod'
import { listOrders } from './shop.ts'

/** An ordinary tool with a child tool. The child's calls are validated, governed and recorded as a script's are. */
const countOrders = defineTool({
  description: 'How many orders a region has.',
  inputSchema: listOrders.inputSchema,
  outputSchema: z.number(),
  readOnly: true,
  tools: { listOrders },
  execute: async (input, { tools }) => (await tools.listOrders.execute(input)).length,
})

const tools = { countOrders }
const { run } = createCodeMode({ driver: createQuickJSIsolateDriver(), tools, timeout: 5000 })

const analyse = defineTool({
  description: `Runs a TypeScript function body, which can call:\n${generateTypeStubs(toolsToBindings(tools))}`,
  inputSchema: z.object({ program: z.string() }),
  async execute({ program }, { signal, context }) {
    const outcome = await run(program, { signal, context })
    const calls = outcome.calls.map(({ tool }) => tool)
    if (outcome.status === 'completed') return { answer: outcome.result, calls }
    return { problem: outcome.status === 'failed' ? outcome.error.message : 'It needs approval.', calls }
  },
})

console.log(analyse.description)
console.log(JSON.stringify(await analyse.execute({ program: 'external_countOrders({ region: "north" })' }, {})))
