/** A host in a process of its own. Its tools note their effects in a file that all hosts share. */
import { appendFileSync } from 'node:fs'
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { openStore } from './open-store.ts'

const { place, effects, limits } = JSON.parse(process.argv[2])
const store = await openStore(place)

const tool = (name, needsApproval) => ({
  needsApproval,
  async execute({ id, hang }) {
    appendFileSync(effects, `${name} ${id}\n`)
    if (hang) await new Promise(() => {})
    return id
  },
})

const codeMode = createCodeMode({
  driver: createQuickJSIsolateDriver(),
  tools: { invoice: tool('invoice', false), refund: tool('refund', true) },
  approve: () => 'suspend',
  store,
  limits,
  timeout: 100_000,
})

async function increment(times) {
  for (let done = 0; done < times; ) {
    const found = await store.get('count')
    const options = { replaces: found?.version ?? 0, expiresAt: Date.now() + 600_000, evictable: false }
    if (await store.put('count', `${Number(found?.text ?? 0) + 1}`, options)) done++
  }
}

const methods = { run: codeMode.run, resume: codeMode.resume, endSession: codeMode.endSession, increment }
process.on('message', async ([method, ...args]) => process.send((await methods[method](...args)) ?? null))
process.on('disconnect', () => process.exit())
process.send('ready')
