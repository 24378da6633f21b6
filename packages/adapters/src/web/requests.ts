import type { Decision } from '@errand/core'
import { toJson } from '../shared/json.ts'
import { isRecord } from '../shared/strict.ts'

const MAX_BODY_BYTES = 8 * 2 ** 20

/** An error whose message is for the client. */
export class Refusal extends Error {
  readonly status: number

  constructor(status: number, name: string, message: string) {
    super(message)
    this.status = status
    this.name = name
  }
}

export const notFound = (): Refusal =>
  new Refusal(404, 'RunNotFound', 'There is no such run in this session. It is unknown, or has expired.')

export const badRequest = (message: string): Refusal => new Refusal(400, 'BadRequest', message)

export const json = (body: unknown, status = 200): Response =>
  new Response(toJson(body), {
    status,
    headers: { 'Content-Type': 'application/json', 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' },
  })

/** Another site's page cannot send this media type without the server's leave, so it cannot act with the user's cookies. */
export async function readBody(request: Request): Promise<unknown> {
  if (!/^application\/json\s*(?:;|$)/i.test(request.headers.get('Content-Type') ?? ''))
    throw new Refusal(415, 'BadRequest', 'Send the header Content-Type: application/json.')
  let bytes = 0
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      bytes += chunk.length
      if (bytes > MAX_BODY_BYTES) throw new Refusal(413, 'BadRequest', `The body is over ${MAX_BODY_BYTES} bytes.`)
      stream.enqueue(chunk)
    },
  })
  const text = await new Response(request.body?.pipeThrough(bounded)).text()
  try {
    return JSON.parse(text || '{}')
  } catch {
    throw badRequest('The body is not JSON.')
  }
}

/** A page says yes or no. It cannot say who decided, change a call's input, or stand in for an outside event. */
export function decisionsIn(body: unknown, by: string | undefined): Record<string, Decision> {
  if (!isRecord(body) || !isRecord(body.decisions))
    throw badRequest('The body must be { decisions: { [id]: decision } }.')
  const decisions = Object.entries(body.decisions).map(([id, decision]) => {
    const { approved, reason, without, ...others } = isRecord(decision) ? decision : { approved: decision }
    if (Object.keys(others).length)
      throw badRequest('A decision from a page may have only approved, reason and without.')
    return [id, { approved, reason, without, by }]
  })
  return Object.fromEntries(decisions)
}
