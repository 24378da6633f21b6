import { setTimeout as sleep } from 'node:timers/promises'
import { defineTool, ToolError } from '@errand/core'
import { z } from 'zod'
import { listOrders, orders, refund } from '../../shop.ts'

const trackParcel = defineTool({
  description: "Asks the carrier how many days an order's parcel took.",
  inputSchema: z.object({ id: z.number().int() }),
  outputSchema: z.object({ id: z.number(), days: z.number() }),
  readOnly: true,
  async execute({ id }, { signal }) {
    if (!orders[id - 1]) throw new ToolError(`There is no order ${id}.`)
    // As slow as a real service, so that there is something to watch.
    await sleep(20 + ((id * 37) % 90), undefined, { signal })
    return { id, days: 1 + ((id * 13) % 11) }
  },
})

const sendFile = defineTool({
  description: 'Gives the user a text file.',
  inputSchema: z.object({ name: z.string(), text: z.string() }),
  execute({ name, text }, { emitCustomEvent, runId }) {
    emitCustomEvent('attachment', { runId, name, data: Buffer.from(text).toString('base64') })
    return { sent: name }
  },
})

export const tools = { listOrders, trackParcel, refund, sendFile }
