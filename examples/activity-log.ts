/**
 * Sends a run's events to an application's own bus. One subscriber appends them to a JSON Lines file, and another prints
 * a row for each call. Usage: node examples/activity-log.ts [FILE]
 */
import { EventEmitter } from 'node:events'
import { createWriteStream } from 'node:fs'
import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { finished } from 'node:stream/promises'
import { type CodeModeEvent, createCodeMode, toPublicEvent } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { listOrders, refund } from './shop.ts'

const path = process.argv[2] ?? join(await mkdtemp(join(tmpdir(), 'errand-')), 'activity.jsonl')
const log = createWriteStream(path, { flags: 'a' })
const bus = new EventEmitter<{ activity: [CodeModeEvent] }>()

// The public form has neither the tools' outputs nor their exceptions, which may be large or secret.
bus.on('activity', (event) => log.write(`${JSON.stringify(toPublicEvent(event))}\n`))

bus.on('activity', (event) => {
  if (event.type === 'code_mode:external_call') console.log(`${event.callId}  under ${event.parentId}  ${event.tool}`)
  if (event.type === 'code_mode:external_error') console.log(`${event.callId}  ${event.status}`)
  if (event.type === 'code_mode:external_result') console.log(`${event.callId}  ok`)
})

const codeMode = createCodeMode({
  driver: createQuickJSIsolateDriver(),
  tools: { listOrders, refund },
  approve: ({ input }) => (input as { id: number }).id === 1,
  onEvent: (event) => bus.emit('activity', event),
})

const script = `const orders = await tools.listOrders({ region: 'north' })
console.log('Found', orders.length, 'orders')
const refunds = await Promise.allSettled(orders.slice(0, 2).map(({ id }) => tools.refund({ id })))
return refunds.map(({ status }) => status)`

await codeMode.tool.execute({ code: script, intent: 'Refund two orders' }, { toolCallId: 'call_1' })
await finished(log.end())
console.log(`\nThe activity log is at ${path}`)
