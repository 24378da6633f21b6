/** `Intl` and the locale methods, for an engine that has none. Each answer is that of the engine's own host. */
import { compareInEnglish } from '../collation.ts'
import { serve } from '../engine.ts'

type Call = (this: never, ...args: unknown[]) => unknown

/** JSON would change these arguments, so they travel as a type and its text. */
function pack(value: unknown): [type: string, value: unknown] {
  if (value instanceof Date) return ['date', `${value.getTime()}`]
  if (typeof value === 'number') return ['number', Object.is(value, -0) ? '-0' : `${value}`]
  if (typeof value === 'bigint' || value === undefined) return [typeof value, `${value}`]
  const isIterable = typeof value === 'object' && value !== null && Symbol.iterator in value
  return ['json', isIterable ? [...(value as Iterable<unknown>)] : value]
}

const packAll = (args: unknown[]): unknown[] => args.map(pack)

const METHODS = {
  Collator: ['compare'],
  DateTimeFormat: ['format', 'formatToParts', 'formatRange', 'formatRangeToParts'],
  DisplayNames: ['of'],
  DurationFormat: ['format', 'formatToParts'],
  ListFormat: ['format', 'formatToParts'],
  NumberFormat: ['format', 'formatToParts', 'formatRange', 'formatRangeToParts'],
  PluralRules: ['select', 'selectRange'],
  RelativeTimeFormat: ['format', 'formatToParts'],
  Segmenter: ['segment'],
}

function formatterClass(kind: string, methods: string[]): unknown {
  function Formatter(this: unknown, locales?: unknown, options?: unknown): unknown {
    const settings = JSON.stringify([kind, locales, options])
    const formatter: Record<string, Call> = new.target ? this : Object.create(Formatter.prototype)
    for (const method of [...methods, 'resolvedOptions']) {
      const value = (...args: unknown[]): unknown => {
        // `map` passes an index and the whole array too, which no method takes.
        const given = args.slice(0, method === 'format' && kind !== 'RelativeTimeFormat' ? 1 : 2)
        if (kind === 'DateTimeFormat' && given[0] === undefined) given[0] = Date.now()
        return serve('intl', settings, method, packAll(given))
      }
      Object.defineProperty(formatter, method, { value, configurable: true })
    }
    serve('intl', settings, 'resolvedOptions', [])
    return formatter
  }
  Formatter.supportedLocalesOf = (...args: unknown[]) =>
    serve('intlStatic', [kind, 'supportedLocalesOf'], packAll(args))
  return Formatter
}

class Locale {
  readonly #tag: string

  constructor(tag: unknown, options: unknown = {}, step: 'maximize' | 'minimize' | null = null) {
    const { id, ...parts } = serve<{ id: string }>('locale', `${tag}`, options, step)
    this.#tag = id
    Object.assign(this, parts)
  }
  maximize(): Locale {
    return new Locale(this, {}, 'maximize')
  }
  minimize(): Locale {
    return new Locale(this, {}, 'minimize')
  }
  toString(): string {
    return this.#tag
  }
  toJSON(): string {
    return this.#tag
  }
}

const Intl = {
  ...Object.fromEntries(Object.entries(METHODS).map(([kind, methods]) => [kind, formatterClass(kind, methods)])),
  Locale,
  getCanonicalLocales: (locales: unknown) => serve('intlStatic', ['getCanonicalLocales'], [pack(locales)]),
  supportedValuesOf: (key: unknown) => serve('intlStatic', ['supportedValuesOf'], [pack(key)]),
}

function formatNumber(this: number | bigint, locales?: unknown, options?: unknown): unknown {
  return serve('intl', JSON.stringify(['NumberFormat', locales, options]), 'format', [pack(this.valueOf())])
}

const lent = (method: string): Call =>
  function (this: unknown, locales?: unknown, options?: unknown) {
    return serve('localeMethod', pack(this instanceof Date ? this : `${this}`), method, locales, options)
  }

const localeMethods: Record<string, Record<string, Call>> = {
  Array: {
    toLocaleString(this: ({ toLocaleString(...args: unknown[]): string } | null)[], ...args) {
      return this.map((item) => item?.toLocaleString(...args)).join(',')
    },
  },
  BigInt: { toLocaleString: formatNumber },
  Number: { toLocaleString: formatNumber },
  Date: {
    toLocaleString: lent('toLocaleString'),
    toLocaleDateString: lent('toLocaleDateString'),
    toLocaleTimeString: lent('toLocaleTimeString'),
  },
  String: {
    localeCompare(this: string, other, locales, options) {
      const a = `${this}`
      const b = `${other}`
      if (locales === undefined && options === undefined) return compareInEnglish(a, b)
      return serve('compare', JSON.stringify(['Collator', locales, options]), a, b)
    },
    toLocaleLowerCase: lent('toLocaleLowerCase'),
    toLocaleUpperCase: lent('toLocaleUpperCase'),
  },
}

export default { Intl, localeMethods }
