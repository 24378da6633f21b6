import {
  createServices,
  fromBase64,
  type GuestEngine,
  type GuestStep,
  guestRuntime,
  type LaneEngine,
  SandboxStopped,
} from '@errand/core/engine'
import type IsolatedVm from 'isolated-vm'

type Tenant = Pick<GuestEngine, 'log' | 'serve'>

/** An isolate holds one script at a time, so its memory limit is that script's alone. */
interface Cell {
  isolate: IsolatedVm.Isolate
  runtime: IsolatedVm.Script
  /** The arguments of `BOOTSTRAP`. */
  callbacks: IsolatedVm.Callback[]
  memoryLimit: number
  tenant?: Tenant
}

/** A cell with a fresh context, in which the guest runtime has started and no script has run. */
interface Room {
  cell: Cell
  context: IsolatedVm.Context
  step: IsolatedVm.Reference<GuestStep>
}

const MAX_SPARE_CELLS = 20

/** An isolate whose heap has grown past this is dropped, which is cheaper than collecting it. In a crowd, each may keep less. */
const reusableMb = (memoryLimit: number, roomsInUse: number): number =>
  Math.min(memoryLimit / 4, Math.max(8, 24 / roomsInUse))

/** The engine's own `eval` is taken before a script can replace it. */
const BOOTSTRAP = `((evaluate) => (log, serve, convert) => (${guestRuntime})({
  log, serve, base64: { encode: convert, decode: convert },
  evaluate: (code, filename) => evaluate(code + '\\n//# sourceURL=' + filename),
}))(eval)`

/** `Buffer.from` would take any object with a length, and allocate that much outside the script's limit. */
function toBase64(buffer: unknown): string {
  if (!(buffer instanceof ArrayBuffer)) throw new TypeError('Only an ArrayBuffer can be encoded.')
  return Buffer.from(buffer).toString('base64')
}

export function createIsolateEngine(ivm: typeof IsolatedVm): LaneEngine {
  const spareRooms: Room[] = []
  const spareCells: Cell[] = []
  let roomsInUse = 0
  // One function serves both ways, since each costs every context some microseconds.
  const convert = new ivm.Callback((given: ArrayBuffer | string) =>
    typeof given === 'string' ? fromBase64(given).buffer : toBase64(given),
  )
  let cachedData: IsolatedVm.ExternalCopy<ArrayBuffer> | undefined

  function createCell(memoryLimit: number): Cell {
    const isolate = new ivm.Isolate({ memoryLimit })
    const runtime = isolate.compileScriptSync(BOOTSTRAP, {
      filename: 'errand-runtime.js',
      cachedData,
      produceCachedData: !cachedData,
    })
    cachedData ??= (runtime as IsolatedVm.CachedDataResult).cachedData
    const log = new ivm.Callback((text: string) => cell.tenant?.log(text))
    const serve = new ivm.Callback((name: string, request: string) => cell.tenant?.serve(name, request))
    const cell: Cell = { isolate, runtime, callbacks: [log, serve, convert], memoryLimit }
    return cell
  }

  function furnish(cell: Cell): Room {
    const context = cell.isolate.createContextSync()
    const start = cell.runtime.runSync(context, { reference: true })
    const step = start.applySync(undefined, cell.callbacks, { result: { reference: true } }) as Room['step']
    start.release()
    return { cell, context, step }
  }

  function takeRoom(memoryLimit: number): Room {
    const take = <T>(from: T[], cellOf: (item: T) => Cell): T | undefined => {
      const index = from.findLastIndex((item) => cellOf(item).memoryLimit === memoryLimit)
      return index < 0 ? undefined : from.splice(index, 1)[0]
    }
    return take(spareRooms, ({ cell }) => cell) ?? furnish(take(spareCells, (cell) => cell) ?? createCell(memoryLimit))
  }

  /** One context at a time, so that a script that arrives meanwhile waits for one at most. */
  function furnishSpare(): void {
    const cell = spareCells.pop()
    if (cell) spareRooms.push(furnish(cell))
    if (spareCells.length) setImmediate(furnishSpare)
  }

  function vacate({ cell, context, step }: Room): void {
    const { isolate } = cell
    const mostMb = reusableMb(cell.memoryLimit, roomsInUse--)
    cell.tenant = undefined
    if (isolate.isDisposed) return
    const { used_heap_size, externally_allocated_size } = isolate.getHeapStatisticsSync()
    if (used_heap_size + externally_allocated_size > mostMb * 2 ** 20) {
      isolate.dispose()
      spareCells.push(createCell(cell.memoryLimit))
    } else {
      step.release()
      context.release()
      spareCells.push(cell)
    }
    if (spareCells.length + spareRooms.length > MAX_SPARE_CELLS)
      (spareRooms.shift()?.cell ?? spareCells.shift())?.isolate.dispose()
    if (spareCells.length === 1) setImmediate(furnishSpare)
  }

  function turn({ cell, step }: Room, message: string): string {
    for (let args: [string?] = [message]; ; args = []) {
      try {
        const reply = step.applySync(undefined, args)
        if (typeof reply === 'string') return reply
      } catch {
        // isolated-vm throws a promise's rejection if nothing has handled it yet. The guest runtime judges those.
        if (cell.isolate.isDisposed) throw new SandboxStopped('memory')
      }
    }
  }

  return {
    open(settings, log) {
      const room = takeRoom(settings.memoryLimit)
      roomsInUse++
      room.cell.tenant = { log, serve: createServices(settings) }
      return { turn: (message) => turn(room, message), close: () => vacate(room) }
    },
  }
}
