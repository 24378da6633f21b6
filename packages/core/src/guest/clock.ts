import { apply, construct, defineProperty, setPrototypeOf } from '../protocol/primordials.ts'
import { state } from './state.ts'

/** The clock moves this far on each read, so that a busy wait ends, and ends alike on replay. */
const TICK_MS = 1 / 512

const { floor } = Math
let now = 0

/** The clock never goes back. */
export function advanceTo(time: number): void {
  if (time > now) now = time
}

export function readClock(): number {
  now += TICK_MS
  return now
}

const NativeDate = Date
const dateNow = (): number => floor(readClock())

function JournalledDate(...args: unknown[]): unknown {
  if (!new.target) return `${new NativeDate(dateNow())}`
  return construct(NativeDate, args.length ? args : [dateNow()], new.target)
}

export function installClock(): void {
  JournalledDate.prototype = NativeDate.prototype
  setPrototypeOf(JournalledDate, NativeDate)
  defineProperty(JournalledDate, 'name', { value: 'Date' })
  NativeDate.now = dateNow
  NativeDate.prototype.constructor = JournalledDate
  globalThis.Date = JournalledDate as unknown as DateConstructor
}

export const performance = { now: (): number => readClock() - state.clock[0] + state.clock[1] }

/** Where the engine has its own `Intl`, formatting no date at all would read the engine's clock. */
export function journalIntlClock({ prototype }: typeof Intl.DateTimeFormat): void {
  const { formatToParts } = prototype
  const boundFormat = Object.getOwnPropertyDescriptor(prototype, 'format')?.get as () => (date: unknown) => string
  prototype.formatToParts = function (date = dateNow()) {
    return apply(formatToParts, this, [date])
  }
  defineProperty(prototype, 'format', {
    get() {
      const format = apply(boundFormat, this, [])
      return (date = dateNow()) => format(date)
    },
  })
}
