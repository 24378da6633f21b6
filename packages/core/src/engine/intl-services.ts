/** The host half of `guest/libraries/intl.ts`. The defaults are en-US and UTC, whatever the machine's are. */

import { sortKey } from './sort-key.ts'

type Packed = [type: string, value: string]
type Methods = Record<string, (...args: unknown[]) => unknown>

const MAX_CACHED_FORMATTERS = 200
const LOCALE_PARTS = [
  'baseName',
  'calendar',
  'caseFirst',
  'collation',
  'hourCycle',
  'language',
  'numberingSystem',
  'numeric',
  'region',
  'script',
] as const
const LOCALE_METHODS = /^toLocale(?:|Date|Time)String$|^toLocale(?:Lower|Upper)Case$/

const formatters = new Map<string, Methods>()

function unpack([type, value]: Packed): unknown {
  if (type === 'date') return new Date(Number(value))
  if (type === 'number') return Number(value)
  if (type === 'bigint') return BigInt(value)
  return type === 'undefined' ? undefined : value
}

const orEnglish = (locales: unknown): unknown[] => [locales ?? [], 'en-US'].flat()
const inUtc = (options: object | null): object => ({ timeZone: 'UTC', ...options })

/** Names come from the guest, so none may lead to what every object or function inherits. */
function own<T>(owner: object, name: string): T {
  if (name === 'constructor' || name === 'prototype' || !Object.hasOwn(owner, name)) {
    throw new TypeError(`${name} is not supported.`)
  }
  return (owner as Record<string, T>)[name] as T
}

function formatterFor(settings: string): Methods {
  let formatter = formatters.get(settings)
  if (!formatter) {
    const [kind, locales, options] = JSON.parse(settings)
    formatter = new (own<new (...args: unknown[]) => Methods>(Intl, kind))(orEnglish(locales), inUtc(options))
    if (formatters.size >= MAX_CACHED_FORMATTERS) formatters.clear()
    if (settings.length < 1000) formatters.set(settings, formatter)
  }
  return formatter
}

export const intlServices = {
  intl(settings: string, method: string, args: Packed[]): unknown {
    const formatter = formatterFor(settings)
    if (method === 'constructor' || !Object.hasOwn(Object.getPrototypeOf(formatter), method)) {
      throw new TypeError(`${method} is not supported.`)
    }
    const answer = formatter[method]?.(...args.map(unpack))
    if (method !== 'segment') return answer
    return Array.from(answer as Intl.Segments, ({ segment, index, isWordLike }) => ({ segment, index, isWordLike }))
  },

  compare: (settings: string, a: string, b: string): unknown => formatterFor(settings).compare?.(a, b),

  sortKey,

  intlStatic: (path: string[], args: Packed[]): unknown =>
    (path.reduce<object>(own, Intl) as Methods[string])(...args.map(unpack)),

  localeMethod(self: Packed, method: string, locales: unknown, options: object | null): unknown {
    if (!LOCALE_METHODS.test(method)) throw new TypeError(`${method} is not supported.`)
    return (unpack(self) as Methods)[method]?.(orEnglish(locales), inUtc(options))
  },

  locale(tag: string, options: Intl.LocaleOptions, step: string | null): unknown {
    const given = new Intl.Locale(tag, options)
    const locale = step === 'maximize' ? given.maximize() : step === 'minimize' ? given.minimize() : given
    return { id: `${locale}`, ...Object.fromEntries(LOCALE_PARTS.map((part) => [part, locale[part]])) }
  },
}
