import { unescape as unescapeUri } from 'node:querystring'
import type { Credentials, Settings } from '../options.ts'
import { isHeaderValue, type Outgoing } from '../request/build.ts'
import { escapeUri, type Pair } from '../request/styles.ts'
import { placeOf } from '../spec/operations.ts'
import { Redactor } from './redact.ts'

const SECRET_NAME = /auth|key|token|secret|pass|pwd|session|sid$|signature|credential|jwt|bearer/i
const PUBLIC_NAME = /^(accept|content-|user-agent$|origin$|referer$|prefer$|cache-control$|from$)|version|beta|[-_]id$/i
const LOOKS_RANDOM = /\S{12}/

const cookiesIn = (header: string | null): Pair[] =>
  Array.from((header ?? '').matchAll(/([^=;\s]+)=([^;]*)/g), ([, name = '', value = '']) => [name, value.trim()])

/** A header's value, and each part of it that would do as well: a token without its scheme, or a password. */
function partsOf(value: string): string[] {
  const [, scheme = '', token = value] = /^(\S+) +(.+)$/.exec(value) ?? []
  const quotedValues = Array.from(token.matchAll(/"([^"]{8,})"|=([^\s",;=]{8,})/g), ([, a, b]) => a ?? b ?? '')
  if (scheme.toLowerCase() !== 'basic') return [token, unescapeUri(token), ...quotedValues]
  const login = Buffer.from(token, 'base64').toString()
  const [, user = '', password = ''] = /^([^:]*):(.*)$/s.exec(login) ?? []
  // Some APIs take their key as the user name, with no password or a dummy one.
  return [token, login, password.length > 1 ? password : user]
}

function checked(option: 'headers' | 'query', values: Record<string, string> = {}): Pair[] {
  return Object.entries(values).map(([name, value]) => {
    // A token read from a file ends in a line break.
    const text = typeof value === 'string' ? value.trim() : undefined
    if (text !== undefined && (option === 'query' || (isHeaderValue(text) && /^[\w!#$%&'*+.^`|~-]+$/.test(name))))
      return [name, text]
    throw new TypeError(
      `${option}.${name.replace(/[\s:].*/s, '')} of openapiTools must be a valid name with one line of text as its value.`,
    )
  })
}

/** What the host adds to one call's requests. */
export class HostValues {
  readonly redactor: Redactor
  /** The parameters that these values fill, as `placeOf` writes them. */
  readonly places: string[]
  readonly #headers: Headers
  readonly #query: Pair[]

  /** @param keyPlaces Where the spec says that keys go. */
  constructor(
    headers: Record<string, string> | undefined,
    query: Record<string, string> | undefined,
    keyPlaces: Set<string>,
  ) {
    this.#headers = new Headers(checked('headers', headers))
    this.#query = checked('query', query)
    const values = Object.entries({
      header: [...this.#headers].filter(([name]) => name !== 'cookie'),
      cookie: cookiesIn(this.#headers.get('cookie')),
      query: this.#query,
    }).flatMap(([location, pairs]) => pairs.map(([name, value]) => ({ place: placeOf(location, name), name, value })))
    this.places = values.map(({ place }) => place)

    // To redact an API version or a tenant's name would corrupt the data that mentions it.
    const secrets = values.filter(
      ({ place, name, value }) =>
        keyPlaces.has(place) || SECRET_NAME.test(name) || (!PUBLIC_NAME.test(name) && LOOKS_RANDOM.test(value)),
    )
    this.redactor = new Redactor(secrets.flatMap(({ value }) => partsOf(value)))
  }

  /** The host's values replace any of the same name. */
  addTo(request: Outgoing): Outgoing {
    const isFree = (location: string, name: string): boolean =>
      !this.places.includes(placeOf(location, unescapeUri(name).replace(/\[.*/s, '')))
    const headers = new Headers(request.headers)
    for (const [name, value] of this.#headers) if (name !== 'content-type') headers.set(name, value)
    // A host's fixed JSON type would mislabel a form or a file.
    const type = this.#headers.get('content-type')
    if (type && headers.get('content-type') === 'application/json') headers.set('content-type', type)

    const cookies = cookiesIn(request.headers.get('cookie')).filter(([name]) => isFree('cookie', name))
    const cookie = [this.#headers.get('cookie'), ...cookies.map((pair) => pair.join('='))].filter(Boolean).join('; ')
    if (cookie) headers.set('cookie', cookie)

    const url = new URL(request.url)
    const kept = url.search
      .slice(1)
      .split('&')
      .filter((pair) => pair && isFree('query', pair.replace(/=.*/s, '')))
    url.search = [...kept, ...this.#query.map((pair) => pair.map(escapeUri).join('='))].join('&')
    return { ...request, url, headers }
  }
}

/** Checks the fixed values now, so that a mistake throws at set-up, and makes the others for each call. */
export function followCredentials({ headers, query }: Settings, keyPlaces: Set<string>) {
  const fixedPart = (given?: Credentials) => (typeof given === 'function' ? undefined : given)
  const fixed = new HostValues(fixedPart(headers), fixedPart(query), keyPlaces)
  const varies = typeof headers === 'function' || typeof query === 'function'
  async function forContext(context: unknown): Promise<HostValues> {
    const read = (given?: Credentials) => (typeof given === 'function' ? given({ context }) : given)
    return varies ? new HostValues(await read(headers), await read(query), keyPlaces) : fixed
  }
  return { hostPlaces: new Set([...keyPlaces, ...fixed.places]), forContext }
}
