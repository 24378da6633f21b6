/** A host that is given far more than its heap holds. It prints the different ways in which its runs ended. */
import { setTimeout } from 'node:timers/promises'
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { openStore } from './open-store.ts'

const big = () => setTimeout(1).then(() => 'x'.repeat(20_000_000))
const { run, resume, runs } = createCodeMode({
  driver: createQuickJSIsolateDriver(),
  store: await openStore(JSON.parse(process.argv[2])),
  approve: () => 'suspend',
  tools: {
    write: { execute: big },
    read: { readOnly: true, execute: big },
    pay: { needsApproval: true, execute: () => 1 },
    wait: { readOnly: true, execute: () => setTimeout(500) },
  },
})

const RUNS = 16
const atOnce = (source) => Promise.all(Array.from({ length: RUNS }, () => run(`${source}\nawait tools.wait()`)))
const results = [
  ...(await atOnce('await tools.write()')),
  ...(await atOnce('await tools.wait({ text: "x".repeat(20_000_000) })')),
]

const paused = []
while (paused.length < RUNS) paused.push(await run('await tools.read()\nawait tools.pay()'))
results.push(...(await Promise.all(paused.map(({ runId }) => runs.get(runId)))))
results.push(...(await Promise.all(paused.map(({ runId, approvals }) => resume(runId, { [approvals[0].id]: true })))))

console.log(JSON.stringify([...new Set(results.map(({ status, error }) => error?.code ?? status))].sort()))
process.exit()
