/** An application's switches for code mode: on in chat, off in background tasks, and an override for one job. */
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { z } from 'zod'
import { listOrders } from './shop.ts'

const settings = { chat: true, background: false }

const Job = z.object({
  surface: z.enum(['chat', 'background']),
  override: z.enum(['inherit', 'on', 'off']).default('inherit'),
})

const codeMode = createCodeMode({
  driver: createQuickJSIsolateDriver(),
  tools: { listOrders },
  contextSchema: Job,
  enabled: ({ context: { surface, override } }) => (override === 'inherit' ? settings[surface] : override === 'on'),
})

/** The model has the tool both ways: directly for a single call, and within scripts wherever code mode is on. */
async function toolsFor(context: z.infer<typeof Job>): Promise<object> {
  const { tool } = await codeMode.prepare({ context })
  return tool ? { listOrders, [tool.name]: tool } : { listOrders }
}

for (const surface of Job.shape.surface.options) {
  for (const override of ['inherit', 'on', 'off'] as const) {
    console.log(`${surface}, ${override}: ${Object.keys(await toolsFor({ surface, override })).join(', ')}`)
  }
}
