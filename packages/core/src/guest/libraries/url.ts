/** `URL` and `URLSearchParams`. The parsing is that of the engine's own host. */
import { serve } from '../engine.ts'

type Pair = [name: string, value: string]
type Parts = Record<(typeof PARTS)[number], string>

const PARTS = [
  'href',
  'origin',
  'protocol',
  'username',
  'password',
  'host',
  'hostname',
  'port',
  'pathname',
  'search',
  'hash',
] as const

/** Ties the parameters of a URL to it. Returns a function that refills them from a query. */
let attach: (params: URLSearchParams, onChange: () => void) => (query: string) => void

class URLSearchParams {
  #pairs: Pair[]
  #onChange = (): void => {}

  static {
    attach = (params, onChange) => {
      params.#onChange = onChange
      return (query) => {
        params.#pairs = serve('parseQuery', query)
      }
    }
  }

  constructor(init: string | Iterable<Iterable<unknown>> | Record<string, unknown> | null = '') {
    if (typeof init !== 'object' || init === null) {
      this.#pairs = serve('parseQuery', `${init ?? ''}`)
      return
    }
    const entries = Symbol.iterator in init ? Array.from(init, (pair) => [...pair]) : Object.entries(init)
    if (entries.some((pair) => pair.length !== 2)) throw new TypeError('Each query pair must be a name and a value.')
    this.#pairs = entries.map(([name, value]) => [`${name}`, `${value}`])
  }

  #update(pairs: Pair[]): void {
    this.#pairs = pairs
    this.#onChange()
  }

  get size(): number {
    return this.#pairs.length
  }
  append(name: string, value: string): void {
    this.#pairs.push([`${name}`, `${value}`])
    this.#onChange()
  }
  delete(name: string, value?: string): void {
    this.#update(this.#pairs.filter((pair) => !matches(pair, name, value)))
  }
  get(name: string): string | null {
    return this.#pairs.find((pair) => matches(pair, name))?.[1] ?? null
  }
  getAll(name: string): string[] {
    return this.#pairs.filter((pair) => matches(pair, name)).map((pair) => pair[1])
  }
  has(name: string, value?: string): boolean {
    return this.#pairs.some((pair) => matches(pair, name, value))
  }
  set(name: string, value: string): void {
    const first = this.#pairs.find((pair) => matches(pair, name))
    if (!first) return void this.append(name, value)
    first[1] = `${value}`
    this.#update(this.#pairs.filter((pair) => pair === first || !matches(pair, name)))
  }
  sort(): void {
    this.#update(this.#pairs.sort(([a], [b]) => (a < b ? -1 : a > b ? 1 : 0)))
  }
  forEach(visit: (value: string, name: string, params: this) => void, self?: unknown): void {
    for (const [name, value] of this) visit.call(self, value, name, this)
  }
  *entries(): IterableIterator<Pair> {
    for (let index = 0; index < this.#pairs.length; index++) yield [...(this.#pairs[index] as Pair)]
  }
  *keys(): IterableIterator<string> {
    for (const [name] of this) yield name
  }
  *values(): IterableIterator<string> {
    for (const [, value] of this) yield value
  }
  [Symbol.iterator](): IterableIterator<Pair> {
    return this.entries()
  }
  toString(): string {
    return serve('writeQuery', this.#pairs)
  }
  get [Symbol.toStringTag](): string {
    return 'URLSearchParams'
  }
}

const matches = (pair: Pair, name: string, value?: string): boolean =>
  pair[0] === `${name}` && (value === undefined || pair[1] === `${value}`)

class URL {
  #parts: Parts
  #params?: URLSearchParams
  #refill?: (query: string) => void

  static {
    for (const part of PARTS) {
      Object.defineProperty(URL.prototype, part, {
        enumerable: true,
        get(this: URL) {
          return this.#parts[part]
        },
        set(this: URL, value: unknown) {
          if (part === 'origin') return
          this.#change(part, value)
          this.#refill?.(this.#parts.search)
        },
      })
    }
  }

  static parse(url: unknown, base?: unknown): URL | null {
    try {
      return new URL(url, base)
    } catch {
      return null
    }
  }

  static canParse(url: unknown, base?: unknown): boolean {
    return URL.parse(url, base) !== null
  }

  constructor(url: unknown, base?: unknown) {
    this.#parts = serve('url', PARTS, `${url}`, base === undefined ? null : `${base}`, {})
  }

  #change(part: string, value: unknown): void {
    this.#parts = serve('url', PARTS, this.#parts.href, null, { [part]: `${value}` })
  }

  get searchParams(): URLSearchParams {
    if (this.#params) return this.#params
    this.#params = new URLSearchParams(this.#parts.search)
    this.#refill = attach(this.#params, () => this.#change('search', this.#params))
    return this.#params
  }
  toString(): string {
    return this.#parts.href
  }
  toJSON(): string {
    return this.#parts.href
  }
  get [Symbol.toStringTag](): string {
    return 'URL'
  }
}

export default { URL, URLSearchParams }
