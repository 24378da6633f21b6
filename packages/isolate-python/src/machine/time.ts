/** The clocks and the calendar, in UTC. */
import type { Memory } from './memory.ts'
import type { World } from './world.ts'

const REAL_TIME = 0
const DAY_MS = 86_400_000

export function timeCalls(memory: Memory, world: () => World) {
  /** Fills in a `struct tm`. */
  function breakDown(seconds: bigint, out: number): number {
    const date = new Date(Number(seconds) * 1000)
    if (Number.isNaN(+date)) return 1
    const dayOfYear = (+date - new Date(date).setUTCMonth(0, 1)) / DAY_MS
    memory.writeInts(out, date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours(), date.getUTCDate())
    return memory.writeInts(
      out + 16,
      date.getUTCMonth(),
      date.getUTCFullYear() - 1900,
      date.getUTCDay(),
      dayOfYear,
      0,
      0,
    )
  }

  function assemble(tm: number): bigint {
    const field = (index: number): number => memory.readInt(tm + 4 * index)
    const date = new Date(0)
    date.setUTCFullYear(field(5) + 1900, field(4), field(3))
    const time = date.setUTCHours(field(2), field(1), field(0))
    if (Number.isNaN(time)) return -1n
    breakDown(BigInt(time / 1000), tm)
    return BigInt(time / 1000)
  }

  return {
    clock_time_get(clock: number, _precision: bigint, out: number): number {
      const ms = clock === REAL_TIME ? world().now() : world().elapsed()
      return memory.writeLong(out, BigInt(Math.round(ms * 1000)) * 1000n)
    },
    clock_res_get: (_clock: number, out: number): number => memory.writeLong(out, 1000n),
    emscripten_date_now: (): number => world().now(),
    emscripten_get_now: (): number => world().elapsed(),
    _gmtime_js: breakDown,
    _localtime_js: breakDown,
    _mktime_js: assemble,
    _timegm_js: assemble,
    _tzset_js(offset: number, hasSummerTime: number, name: number, summerName: number): void {
      for (const out of [offset, hasSummerTime]) memory.writeInts(out, 0)
      for (const out of [name, summerName]) memory.writeString(out, 'UTC')
    },
  }
}
