import { type EngineSandbox, type SandboxSettings, SandboxStopped } from '@errand/core/engine'
import { Machine, type Snapshot, type Tenant } from './machine.ts'

const DEFAULT_STACK_BYTES = 2 * 1024 * 1024

export interface QuickJSEngine {
  open(settings: SandboxSettings, tenant: Tenant): Promise<EngineSandbox>
}

/** A machine, and the scripts that live in it. */
interface House {
  machine: Machine
  fresh: Snapshot
  memoryLimit: number
  residents: number
  /** The one whose state is in the machine. With none, the machine holds a fresh guest runtime. */
  present?: Resident
}

interface Resident {
  /** Its state, while another has the machine. */
  away?: Snapshot
}

/**
 * Gives each sandbox a machine with its own memory cap, and resets it for the next when it closes. A platform allows only
 * so many WebAssembly memories, so past `maxMachines` scripts share: a waiting one is copied out, and back for its turn.
 * @param fresh A guest runtime that has started. With none, the first machine starts one.
 */
export function createQuickJSEngine(module: WebAssembly.Module, maxMachines: number, fresh?: Snapshot): QuickJSEngine {
  const houses = new Set<House>()
  let building: Promise<unknown> | undefined

  function find(memoryLimit: number): House | undefined {
    let best: House | undefined
    for (const house of houses) {
      if (house.memoryLimit === memoryLimit && house.residents < (best?.residents ?? Infinity)) best = house
    }
    return best?.residents === 0 || houses.size >= maxMachines ? best : undefined
  }

  async function build(memoryLimit: number): Promise<House> {
    for (const house of houses) if (house.residents === 0 && houses.size >= maxMachines) houses.delete(house)
    const creating = Machine.create(module, memoryLimit)
    building = creating
    try {
      const machine = await creating
      fresh ??= machine.boot()
      machine.reset(fresh)
      const house = { machine, fresh, memoryLimit, residents: 0 }
      houses.add(house)
      return house
    } finally {
      building = undefined
    }
  }

  function enter(house: House, resident: Resident): void {
    const { machine, fresh, present } = house
    if (present) present.away = machine.save()
    if (present || resident.away) machine.reset(resident.away ?? fresh)
    resident.away = undefined
    house.present = resident
  }

  function leave(house: House, resident: Resident): void {
    const { machine } = house
    house.residents--
    // A machine that has grown takes nobody new, and goes with its last resident.
    if (!machine.isReusable || (house.residents === 0 && houses.size > maxMachines)) houses.delete(house)
    if (house.present !== resident || !houses.has(house)) return
    machine.reset(house.fresh)
    house.present = undefined
  }

  return {
    async open({ memoryLimit, maxStackBytes = DEFAULT_STACK_BYTES }, tenant) {
      // With no lane to put them in order, many scripts can arrive while one machine is being made.
      while (building) await building
      const house = find(memoryLimit) ?? (await build(memoryLimit))
      const { machine } = house
      const resident: Resident = {}
      house.residents++
      return {
        turn(message) {
          if (machine.isBroken) throw new SandboxStopped('lost')
          try {
            if (house.present !== resident) {
              enter(house, resident)
              machine.admit(tenant, maxStackBytes)
            }
            return machine.turn(message)
          } finally {
            if (machine.isBroken) houses.delete(house)
          }
        },
        close: () => leave(house, resident),
      }
    },
  }
}
