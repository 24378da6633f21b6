import { type CodeModeEvent, createCodeMode, defineTool } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { z } from 'zod'

export const driver = createQuickJSIsolateDriver()

export const PNG = {
  mimeType: 'image/png',
  data: 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
}

/** Code mode over a few tools, and a record of what they did. */
export function createShop(overrides = {}) {
  const events: CodeModeEvent[] = []
  const effects: string[] = []
  const waiting = Promise.withResolvers<AbortSignal>()
  const none = z.object({})
  const effect = (name: string, needsApproval: boolean) =>
    defineTool({
      description: `Makes a ${name}.`,
      inputSchema: z.object({ id: z.number(), reason: z.string().optional() }),
      needsApproval,
      execute({ id }, { context }) {
        effects.push(`${name} ${id} by ${context.user}`)
        return id
      },
    })

  const codeMode = createCodeMode<{ user: string }>({
    driver,
    timeout: 60_000,
    tools: {
      whoami: defineTool({ description: 'The user.', inputSchema: none, execute: (_, { context }) => context.user }),
      chart: defineTool({ description: 'A chart.', inputSchema: none, execute: () => PNG }),
      note: effect('note', false),
      refund: effect('refund', true),
      audit: { tool: effect('secret audit', false), enabled: ({ context }) => context.user === 'ada' },
      wait: defineTool({
        description: 'Waits.',
        inputSchema: none,
        execute: (_, { signal }) => new Promise(() => waiting.resolve(signal)),
      }),
    },
    sessionId: ({ user }) => user,
    approve: () => 'suspend',
    onEvent: (event) => events.push(event),
    ...overrides,
  })
  return { codeMode, events, effects, waiting: waiting.promise }
}
