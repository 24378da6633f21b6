import { readFileSync } from 'node:fs'
import { joinHost } from '@errand/node-lanes/in-thread'
import { serveQuickJS } from './lane.ts'
import { readSnapshot } from './snapshot-file.ts'
import { wipeSparingly } from './wipe.ts'

const MAX_MACHINES = 32

const read = (name: string) => readFileSync(new URL(`./errand-quickjs.${name}`, import.meta.url))

const { given, send, listen, poll } = joinHost()
const module = (given as WebAssembly.Module | undefined) ?? new WebAssembly.Module(read('wasm'))
// The snapshot is known to fit only the module that is beside it.
const fresh = given ? undefined : readSnapshot(read('snapshot'))

listen(serveQuickJS({ module, maxMachines: MAX_MACHINES, fresh, wipe: wipeSparingly }, send, poll))
