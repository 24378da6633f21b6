import { readFileSync } from 'node:fs'
import { type MessagePort, parentPort, workerData } from 'node:worker_threads'
import { serveQuickJS } from './lane.ts'
import { readSnapshot } from './snapshot-file.ts'

const MAX_MACHINES = 32

const port = parentPort as MessagePort
const module = workerData ?? new WebAssembly.Module(readFileSync(new URL('./errand-quickjs.wasm', import.meta.url)))
// The snapshot is known to fit only the module that is beside it.
const fresh = workerData ? undefined : readSnapshot(readFileSync(new URL('./errand-quickjs.snapshot', import.meta.url)))

port.on(
  'message',
  serveQuickJS(module, MAX_MACHINES, (frame) => port.postMessage(frame), fresh),
)
