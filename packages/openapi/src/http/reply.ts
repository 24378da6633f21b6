import { parseExactJson } from '@errand/core'
import type { Expected } from '../schema/output.ts'
import { type Kind, kindOf } from '../spec/media.ts'
import type { Received } from '../transfer.ts'
import type { Redactor } from './redact.ts'
import { eventsIn, linesIn } from './rows.ts'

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

function decoderFor(type: string, fatal: boolean): TextDecoder {
  try {
    return new TextDecoder(/charset="?([\w-]+)/i.exec(type)?.[1], { fatal })
  } catch {
    return new TextDecoder('utf-8', { fatal })
  }
}

/** Gives nothing for a file that is labelled as text and is none, or is in another charset, since decoding would spoil it. */
function decode(bytes: Uint8Array, type: string, mayBeFile: boolean): string | undefined {
  try {
    return decoderFor(type, mayBeFile).decode(bytes)
  } catch {
    return undefined
  }
}

/** Gives nothing if the text is not what its kind says. */
function parse(text: string, kind: Kind, isCut: boolean): unknown {
  if (kind === 'events') return { rows: eventsIn(text, isCut), cut: isCut }
  if (kind === 'lines') {
    const rows = linesIn(text, isCut)
    return isCut ? { rows: rows ?? [text], cut: true } : rows
  }
  try {
    return parseExactJson(text)
  } catch {
    // Some servers label JSON lines as JSON.
    return /^\s*[[{]/.test(text) ? linesIn(text, false) : undefined
  }
}

/** JSON as data, a series of values as rows, text as a string, anything else as bytes, and an empty body as `null`. */
export function dataOf(
  { bytes, isCut }: Received,
  type: string | null,
  expected: Expected,
  redactor: Redactor,
): { data: unknown; isBroken?: boolean } {
  const labelled = type ? kindOf(type) : expected.kind
  const isSeries = (kind: Kind): boolean => kind === 'lines' || kind === 'events'
  const kind = labelled === 'text' && ['json', 'lines'].includes(expected.kind) ? expected.kind : labelled
  if (!bytes.length && !isSeries(kind) && (!type || kind === 'json' || expected.kind === 'json')) return { data: null }
  const isBytes = kind === 'bytes' || kind === 'multipart'
  const mayBeFile = expected.kind === 'bytes' || (labelled === 'text' && !isCut && !expected.isComplaint)
  const text = isBytes ? undefined : decode(bytes, type ?? '', mayBeFile)
  if (text === undefined) return { data: redactor.bytes(bytes) }
  if (kind === 'text' || kind === 'form') return { data: redactor.text(text) }

  const isJson = !!type && labelled === 'json'
  const data = parse(text, kind, isCut)
  const isBare =
    expected.isString && kind === 'json' && typeof data !== 'string' && !(isJson && typeof data === 'object')
  if (data === undefined || isBare) return { data: redactor.text(text), isBroken: isJson && !expected.isString }
  return { data: redactor.json(data, text) }
}
