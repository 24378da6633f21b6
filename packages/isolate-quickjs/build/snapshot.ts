import { readFileSync } from 'node:fs'
import type { Rolldown } from 'tsdown'
import { Machine } from '../src/machine.ts'
import { writeSnapshot } from '../src/snapshot-file.ts'

/** Any limit gives the same snapshot. */
const MEMORY_LIMIT = 128

/** Starts the guest runtime on this build of QuickJS, and ships the snapshot. */
export const shippedSnapshot = (wasmPath: string): Rolldown.Plugin => ({
  name: 'shipped-snapshot',
  async generateBundle() {
    const machine = await Machine.create(new WebAssembly.Module(readFileSync(wasmPath)), MEMORY_LIMIT)
    this.emitFile({ type: 'asset', fileName: 'errand-quickjs.snapshot', source: writeSnapshot(machine.boot()) })
  },
})
