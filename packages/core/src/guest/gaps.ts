/** What scripts count on from the latest V8, and QuickJS or an older V8 lacks. */
import { apply } from '../protocol/primordials.ts'

async function fromAsync(
  items: AsyncIterable<unknown>,
  map = (item: unknown, _index: number): unknown => item,
): Promise<unknown[]> {
  const all: unknown[] = []
  for await (const item of Symbol.asyncIterator in Object(items) ? items : Array.from(items as never))
    all.push(await map(item, all.length))
  return all
}

function nameTimeZone(method: 'toString' | 'toTimeString'): void {
  const write = Date.prototype[method]
  Date.prototype[method] = function () {
    return apply(write, this, []).replace(/\+0000$/, '$& (Coordinated Universal Time)')
  }
}

class Suppressed extends Error {
  error: unknown
  suppressed: unknown

  constructor(error: unknown, suppressed: unknown, message?: string) {
    super(message)
    this.error = error
    this.suppressed = suppressed
  }
}

export function withholdDisposal(): void {
  if ((SuppressedError as unknown) !== Suppressed) return
  Reflect.deleteProperty(globalThis, 'SuppressedError')
  for (const name of ['dispose', 'asyncDispose']) Reflect.deleteProperty(Symbol, name)
}

export function fillGaps(define: (owner: object, name: string, value: unknown) => void): void {
  if (!('SuppressedError' in globalThis)) {
    define(Suppressed.prototype, 'name', 'SuppressedError')
    define(Suppressed, 'name', 'SuppressedError')
    define(globalThis, 'SuppressedError', Suppressed)
    for (const name of ['dispose', 'asyncDispose'])
      if (!(name in Symbol)) define(Symbol, name, Symbol(`Symbol.${name}`))
  }
  if ('fromAsync' in Array) return
  define(Array, 'fromAsync', fromAsync)
  define(Error, 'captureStackTrace', () => {})
  nameTimeZone('toString')
  nameTimeZone('toTimeString')
}
