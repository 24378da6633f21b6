import { parseExactJson } from '@errand/core'
import { type Kind, kindOf } from '../spec/media.ts'
import type { Redactor } from './redact.ts'

/** What a script gets when it passes `withResponse`. */
export interface Reply {
  status: number
  /** With names in lower case. */
  headers: Record<string, string>
  /** The addresses in the `Link` header, by relation, as in `links.next`. */
  links: Record<string, string>
  data: unknown
}

const CREDENTIAL_HEADERS = /^(set-cookie2?|cookie|(proxy-)?authorization)$/

export const headersOf = (response: Response, redactor: Redactor): Record<string, string> =>
  Object.fromEntries(
    [...response.headers]
      .filter(([name]) => !CREDENTIAL_HEADERS.test(name))
      .map(([name, value]) => [redactor.text(name), redactor.text(value)]),
  )

export const linksIn = (header = ''): Record<string, string> =>
  Object.fromEntries(
    [...header.matchAll(/<([^<>]*)>([^<]*)/g)].flatMap(([, address = '', parameters = '']) => {
      const [, quoted, bare] = /;\s*rel\s*=\s*(?:"([^"]*)"|([^\s;,]+))/i.exec(parameters) ?? []
      return (
        (quoted ?? bare)
          ?.toLowerCase()
          .split(/\s+/)
          .map((relation) => [relation, address]) ?? []
      )
    }),
  )

function decode(bytes: Buffer, type: string): string {
  try {
    return new TextDecoder(/charset="?([\w-]+)/i.exec(type)?.[1]).decode(bytes)
  } catch {
    return new TextDecoder().decode(bytes)
  }
}

/**
 * JSON as data, text as a string, anything else as bytes, and an empty body as `null`.
 * @param expected What the spec promises, which counts where the reply does not say.
 */
export function dataOf(
  bytes: Buffer,
  type: string | null,
  expected: Kind,
  redactor: Redactor,
): { data: unknown; isBroken?: true } {
  const kind = type ? kindOf(type) : expected
  const isBytes = kind === 'bytes' || kind === 'multipart' || (expected === 'bytes' && kind === 'text')
  if (!bytes.length && (!type || kind === 'json' || expected === 'json')) return { data: null }
  if (isBytes) return { data: redactor.bytes(bytes) }
  const text = decode(bytes, type ?? '')
  if (kind !== 'json' && expected !== 'json') return { data: redactor.text(text) }
  try {
    return { data: redactor.json(parseExactJson(text), text) }
  } catch {
    return { data: redactor.text(text), isBroken: type && kind === 'json' ? true : undefined }
  }
}
