import { ToolError } from '@errand/core'
import { type Credentials, isHttp, type Settings } from '../options.ts'
import type { Document } from '../spec/document.ts'
import { type Operation, PLACEHOLDER } from '../spec/operations.ts'

/** The spec's own address for an operation, with each variable at its default. */
function namedServer(document: Document, { server }: Operation): URL | undefined {
  const address = `${server?.url ?? '/'}`.replace(
    PLACEHOLDER,
    (whole, name) => server?.variables?.[name]?.default ?? whole,
  )
  const url = URL.parse(address, document.url?.href)
  return url && isHttp(url) && !address.includes('{') ? url : undefined
}

const hasValues = (given: Credentials = {}): boolean => typeof given === 'function' || Object.keys(given).length > 0

/**
 * Where an operation's requests go, if that is known. A spec that is fetched can change, and must not then choose who gets
 * the credentials. So they go only to an origin that the host has named: that of `baseUrl`, or of the spec's own URL.
 */
export function serverOf(document: Document, operation: Operation, settings: Settings): URL | undefined {
  if (settings.baseUrl || settings.practice) return settings.baseUrl
  const url = namedServer(document, operation)
  const isNamedByHost = !document.url || url?.origin === document.url.origin
  if (!url || isNamedByHost || ![settings.headers, settings.query].some(hasValues)) return url
  throw new TypeError(
    `The spec would send your headers and query to ${url.origin}${url.pathname}, for ${operation.method} ${operation.path}. If you trust that address, give it as baseUrl.`,
  )
}

/** Some servers decode a path before they resolve its dots, so an escaped slash is no protection. */
const climbs = (escaped: string): boolean =>
  escaped.split(/%(?:25)*(?:2F|5C)/i).some((step) => /^(\.|%(25)*2E){1,2}($|;|%3B)/i.test(step))

/**
 * @param values The escaped text for each placeholder.
 * @param query The escaped parts of the query.
 */
export function addressOf(base: URL, template: string, values: Map<string, string>, query: string[]): URL {
  const [path = '', fixedQuery] = template.replace(/#.*/, '').split('?')
  const fill = (text: string): string => text.replace(PLACEHOLDER, (_, name) => values.get(name) ?? '')
  const segments = path
    .replace(/^\//, '')
    .split('/')
    .map((segment) => {
      const filled = fill(segment)
      if (filled === segment || (filled && !climbs(filled))) return filled
      throw new ToolError(`Nothing was sent: ${segment} in ${path} may not be empty, or hold "." or ".." as a step.`)
    })
  // Setting the parts one by one leaves no way for a path to be read as a host.
  const url = new URL(base.origin)
  url.pathname = [base.pathname.replace(/\/+$/, ''), ...segments].join('/')
  url.search = [fill(fixedQuery ?? ''), ...query].filter(Boolean).join('&')
  return url
}
