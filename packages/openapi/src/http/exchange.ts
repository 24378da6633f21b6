import { ApiError, ApiOutage, ToolError } from '@errand/core'
import type { Settings } from '../options.ts'
import type { Outgoing } from '../request/build.ts'
import { textOf } from '../request/styles.ts'
import type { Expected } from '../schema/output.ts'
import { kindOf } from '../spec/media.ts'
import { isSafe } from '../spec/operations.ts'
import { causeOf, type Received, readCapped, readStream } from '../transfer.ts'
import type { HostValues } from './credentials.ts'
import { fetchFollowing } from './redirects.ts'
import { dataOf, headersOf, linksIn, type Reply } from './reply.ts'

export interface Exchange {
  request: Outgoing
  host: HostValues
  /** The method and the path's template, for messages. */
  label: string
  expected: Expected
  signal?: AbortSignal
}

const EXCERPT_CHARS = 300

/** A feed that is read stays open for good. Any other stream is likely to end, as an export or a model's answer does. */
const FEED_MS = 5000
const STREAM_MS = 30_000

/** Gives nothing for a reply that is too large. */
async function receive(response: Response, method: string, settings: Settings): Promise<Received | undefined> {
  const type = response.headers.get('content-type') ?? ''
  if (response.ok && response.body && ['lines', 'events'].includes(kindOf(type))) {
    const { maxStreamMs = isSafe(method) && /stream/i.test(type) ? FEED_MS : STREAM_MS } = settings
    return readStream(response.body, settings.maxReplyBytes, maxStreamMs)
  }
  const bytes = await readCapped(response, settings.maxReplyBytes)
  return bytes && { bytes, isCut: false }
}

/** An error keeps no `cause`, since that may quote the request. */
async function transfer({ request, host, label, signal }: Exchange, settings: Settings) {
  const { timeoutMs } = settings
  const timeout = timeoutMs ? AbortSignal.timeout(timeoutMs) : undefined
  try {
    const either = timeout && signal ? AbortSignal.any([signal, timeout]) : (timeout ?? signal)
    const response = await fetchFollowing(request, host, either, settings.fetch)
    const received = await receive(response, request.method, settings)
    signal?.throwIfAborted()
    return { response, received }
  } catch (error) {
    signal?.throwIfAborted()
    if (error instanceof ApiOutage) throw error
    const why = timeout?.aborted ? `timeoutMs is ${timeoutMs}` : host.redactor.text(causeOf(error))
    const doubt = isSafe(request.method) ? '' : ' It may have taken effect: check before you send it again.'
    throw new ApiOutage(`${label} got no complete reply (${why}).${doubt}`)
  }
}

/** Gives a 2xx reply, or rejects. */
export async function send(exchange: Exchange, settings: Settings): Promise<Reply> {
  const { request, host, label, expected } = exchange
  const { response, received } = await transfer(exchange, settings)
  const { status, ok } = response
  const headers = headersOf(response, host.redactor)
  const answered = `${label} answered ${status}`
  if (!received && ok) {
    const advice = isSafe(request.method) ? 'Ask it for less.' : 'It has taken effect.'
    throw new ToolError(
      `${answered}, but the reply is too large (maxReplyBytes is ${settings.maxReplyBytes}). ${advice}`,
    )
  }

  const hasBody = received && response.body
  const type = response.headers.get('content-type')
  const { data, isBroken } = hasBody
    ? dataOf(received, type, ok ? expected : { kind: 'json', isComplaint: true }, host.redactor)
    : { data: null }
  if (ok && !isBroken) return { status, headers, links: linksIn(headers.link), data }
  const details = { status, headers, body: data }
  if (ok) throw new ApiOutage(`${answered}, but its JSON does not parse.`, details)
  const excerpt = data instanceof Uint8Array ? '' : textOf(data).slice(0, EXCERPT_CHARS)
  throw new (status >= 500 ? ApiOutage : ApiError)(excerpt ? `${answered}: ${excerpt}` : `${answered}.`, details)
}
