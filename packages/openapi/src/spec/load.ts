import { readFile } from 'node:fs/promises'
import { causeOf, readCapped } from '../http/transfer.ts'
import { isHttp, type Settings } from '../options.ts'
import { Document, isNode, type Node } from './document.ts'

/** A parsed spec, its JSON or YAML text, the path of its file, or its URL. */
export type SpecSource = string | URL | object

const MAX_DOWNLOAD_BYTES = 256 * 2 ** 20
const DOWNLOAD_TIMEOUT_MS = 60_000

async function download(url: URL, send: typeof fetch = fetch): Promise<Uint8Array> {
  const response = await send(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) })
  const bytes = await readCapped(response, MAX_DOWNLOAD_BYTES)
  if (!response.ok) throw new Error(`the server answered ${response.status}`)
  if (!bytes) throw new Error(`it is over ${MAX_DOWNLOAD_BYTES} bytes`)
  return bytes
}

async function parse(text: string, label: string): Promise<unknown> {
  try {
    return JSON.parse(text)
  } catch {
    // YAML reads all that JSON does, and its errors have line numbers.
    const { load, CORE_SCHEMA, mergeTag } = await import('js-yaml')
    try {
      return load(text, { schema: CORE_SCHEMA.withTags(mergeTag) })
    } catch (error) {
      throw new SyntaxError(`${label} is neither JSON nor YAML: ${(error as Error).message}`)
    }
  }
}

function checkVersion(root: unknown, label: string): Node {
  if (isNode(root) && root.swagger !== undefined)
    throw new TypeError(
      `${label} is Swagger 2, which is not supported. Convert it to OpenAPI 3, as swagger2openapi does.`,
    )
  if (!isNode(root) || root.openapi === undefined)
    throw new TypeError(`${label} has no "openapi" field, so it is not an OpenAPI 3 document.`)
  if (!/^3(\.[01]\b|$)/.test(`${root.openapi}`))
    throw new TypeError(`${label} is OpenAPI ${root.openapi}. Only 3.0 and 3.1 are supported.`)
  return root
}

export async function loadSpec(source: SpecSource, settings: Settings): Promise<Document> {
  const label = 'The spec'
  if (typeof source !== 'string' && !(source instanceof URL)) return new Document(checkVersion(source, label))
  if (typeof source === 'string' && /\n|^\s*(\{|$)|^(openapi|swagger): /.test(source))
    return new Document(checkVersion(await parse(source.replace(/^\uFEFF/, ''), label), label))

  const place = /^(https?|file):\/\//i.test(`${source}`) ? new URL(source) : source
  const url = place instanceof URL && isHttp(place) ? place : undefined
  // A URL's query may hold a token.
  const named = `${label} at ${url ? url.origin + url.pathname : place}`
  if (url?.username || url?.password)
    throw new TypeError(`${named} has credentials in its URL. Fetch it, and pass its text.`)
  const bytes = await (url ? download(url, settings.fetch) : readFile(place)).catch((error) => {
    throw new Error(`${named} could not be read: ${causeOf(error)}`)
  })
  return new Document(checkVersion(await parse(new TextDecoder().decode(bytes), named), named), url)
}
