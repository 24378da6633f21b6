// biome-ignore-all lint/suspicious/noExplicitAny: inputs are checked by plain JSON Schema, which gives no types
import type { AnyTool, JsonSchema } from '@errand/core'

const object = (properties: Record<string, JsonSchema> = {}): JsonSchema => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
})
const number = { type: 'number' }

export const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

const tool = (inputSchema: JsonSchema, execute: (input: any) => unknown): AnyTool => ({
  description: 'A test tool.',
  inputSchema,
  execute,
})

/** Fresh tools for the cases to call, and the list in which they note their side effects. */
export function makeTools(): { tools: Record<string, AnyTool>; effects: string[] } {
  const effects: string[] = []
  const tools = {
    stock: tool(object(), () => ({ count: 7 })),
    echo: tool(object({ value: {} }), ({ value }) => value),
    slow: tool(object({ ms: number }), ({ ms }) => wait(ms).then(() => ms)),
    invoice: tool(object({ id: number }), ({ id }) => {
      if (id === 4) throw new Error('connect failed: password=hunter2')
      effects.push(`invoice ${id}`)
      return { sent: id }
    }),
    refund: {
      ...tool(object({ id: number }), ({ id }) => {
        effects.push(`refund ${id}`)
        return 'ok'
      }),
      needsApproval: true,
    },
    ledgerRow: tool(object(), () => ({
      id: 9007199254740993n,
      at: new Date(0),
      tags: new Set(['a']),
      by: new Map([['k', 1]]),
    })),
    checksum: tool(object({ data: {} }), ({ data }) =>
      data instanceof Uint8Array ? data.reduce((a, b) => a + b, 0) : 'not bytes',
    ),
    download: tool(object(), () => new Uint8Array([0, 128, 255])),
    hang: tool(object(), () => new Promise(() => {})),
  }
  return { tools, effects }
}
