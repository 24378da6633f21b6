// biome-ignore-all lint/suspicious/noExplicitAny: the context is whatever the host's runs are given

/** What a rule is told of an operation. */
export interface OperationInfo {
  /** Its path below the root, as in `pet.getPetById`. */
  name: string
  /** In upper case. */
  method: string
  path: string
  operationId?: string
  tags: string[]
}

/** Values that the host adds to every request: fixed, or made for each call from the run's context. */
export type Credentials<Context = any> =
  | Record<string, string>
  | ((call: { context: Context }) => Record<string, string> | PromiseLike<Record<string, string>>)

export interface OpenApiOptions<Context = any> {
  /** Where requests go, in place of the spec's `servers`. `headers` and `query` need it if the spec is fetched from another origin. */
  baseUrl?: string | URL
  /** A script can neither read nor replace these. */
  headers?: Credentials<Context>
  /** As `headers`, for an API that takes its key in the query string. */
  query?: Credentials<Context>
  /** Overrules the judgement of which of those values to redact from replies. A header's name comes in lower case. */
  isSecret?: (name: string) => boolean | undefined
  /** Nothing is sent: each call gets sample data. */
  practice?: boolean
  /** By default, every method but GET, HEAD, OPTIONS and QUERY needs approval. */
  needsApproval?: boolean | ((operation: OperationInfo) => boolean)
  /** Chooses the operations that become tools. All do by default. */
  include?: (operation: OperationInfo) => boolean
  /** Only GET, HEAD, OPTIONS and QUERY operations become tools. */
  readOnly?: boolean
  /** Fields that the spec describes wrongly, which are then neither checked nor required. By operation, or `*` for all. */
  relax?: Record<string, string[]>
  /** An operation is left out because the spec is faulty there. By default, `console.warn` names it. */
  onInvalidOperation?(invalid: { method: string; path: string; reason: string }): void
  /** How long an event stream or JSON lines are read. By default 5,000 for a feed that is read, and 30,000 otherwise. */
  maxStreamMs?: number
  /** Counted after decompression. 16 MiB by default. */
  maxReplyBytes?: number
  /** Further tries of a read, which the run makes. 2 by default. */
  retries?: number
  /** A call fails at once if `Retry-After` asks for a longer wait. 10,000 by default. */
  maxRetryDelayMs?: number
  /** For each try. By default only the run's own time-out applies. */
  timeoutMs?: number
  fetch?: typeof fetch
}

const DEFAULTS = { maxReplyBytes: 16 * 2 ** 20, retries: 2, maxRetryDelayMs: 10_000 }

export type Settings = OpenApiOptions & typeof DEFAULTS & { baseUrl?: URL }

type Rule = [wanted: string, fits: (value: any) => boolean]

const isFunction = (value: unknown): boolean => typeof value === 'function'
const COUNT: Rule = ['a whole number from 0 to 2147483647', (n) => Number.isInteger(n) && n >= 0 && n < 2 ** 31]
const FLAG: Rule = ['a boolean', (value) => typeof value === 'boolean']
const CREDENTIALS: Rule = [
  'a plain object of strings, or a function that gives one',
  (value) => isFunction(value) || (typeof value === 'object' && value !== null && !(Symbol.iterator in value)),
]

const RULES: Record<keyof OpenApiOptions, Rule> = {
  baseUrl: [
    'an http or https URL with no user name, password or query (credentials go in headers or query)',
    (value) => {
      const url = URL.parse(value)
      return !!url && isHttp(url) && !url.username && !url.password && !url.search
    },
  ],
  headers: CREDENTIALS,
  query: CREDENTIALS,
  isSecret: ['a function', isFunction],
  practice: FLAG,
  needsApproval: ['a boolean or a function', (value) => typeof value === 'boolean' || isFunction(value)],
  include: ['a function', isFunction],
  readOnly: FLAG,
  relax: [
    'an object with a list of fields for each operation',
    (value) =>
      typeof value === 'object' &&
      value !== null &&
      !Array.isArray(value) &&
      Object.values(value).every((paths) => Array.isArray(paths) && paths.every((path) => typeof path === 'string')),
  ],
  onInvalidOperation: ['a function', isFunction],
  maxStreamMs: COUNT,
  maxReplyBytes: COUNT,
  retries: COUNT,
  maxRetryDelayMs: COUNT,
  timeoutMs: COUNT,
  fetch: ['a function', isFunction],
}

export const isHttp = ({ protocol }: URL): boolean => protocol === 'http:' || protocol === 'https:'

/** Refuses a mistake by the option's name, never by its value, which may be a secret. */
export function settle(options: OpenApiOptions): Settings {
  const given = Object.entries(options).filter(([, value]) => value !== undefined)
  for (const [name, value] of given) {
    if (!Object.hasOwn(RULES, name))
      throw new TypeError(`openapiTools has no option ${name}. It takes ${Object.keys(RULES).join(', ')}.`)
    const [wanted, fits] = RULES[name as keyof OpenApiOptions]
    if (!fits(value)) throw new TypeError(`The ${name} option of openapiTools must be ${wanted}.`)
  }
  return { ...DEFAULTS, ...Object.fromEntries(given), baseUrl: options.baseUrl ? new URL(options.baseUrl) : undefined }
}
