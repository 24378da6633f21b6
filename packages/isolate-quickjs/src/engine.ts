import { createServices, type LaneEngine } from '@errand/core/engine'
import { Machine, type Snapshot } from './machine.ts'

const MAX_SPARE_MACHINES = 32
const DEFAULT_STACK_BYTES = 2 * 1024 * 1024

/** Gives each sandbox a machine of its own, with its own memory cap, and resets it for the next when it closes. */
export function createQuickJSEngine(module: WebAssembly.Module): LaneEngine {
  let snapshot: Snapshot | undefined
  let spares: { machine: Machine; memoryLimit: number }[] = []

  async function take(memoryLimit: number): Promise<Machine> {
    const spare = spares.findLast((each) => each.memoryLimit === memoryLimit)
    spares = spares.filter((each) => each !== spare)
    if (spare) return spare.machine
    const machine = await Machine.create(module, memoryLimit)
    snapshot ??= machine.boot()
    machine.reset(snapshot)
    return machine
  }

  return {
    async open(settings, log) {
      const { memoryLimit, maxStackBytes = DEFAULT_STACK_BYTES } = settings
      const machine = await take(memoryLimit)
      machine.admit({ log, serve: createServices(settings) }, maxStackBytes)
      return {
        turn: (message) => machine.turn(message),
        close() {
          if (!machine.isReusable) return
          machine.reset(snapshot as Snapshot)
          if (spares.push({ machine, memoryLimit }) > MAX_SPARE_MACHINES) spares.shift()
        },
      }
    },
  }
}
