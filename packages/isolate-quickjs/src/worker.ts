import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { type MessagePort, parentPort } from 'node:worker_threads'
import { serveLane } from '@errand/core/engine'
import { createQuickJSEngine } from './engine.ts'

// QuickJS learns the local time zone from this method, and a script's is UTC. This thread runs nothing else.
Date.prototype.getTimezoneOffset = () => 0

const port = parentPort as MessagePort
const wasm = readFileSync(createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm'))
const engine = createQuickJSEngine(new WebAssembly.Module(wasm))

port.on(
  'message',
  serveLane(engine, (frame) => port.postMessage(frame)),
)
