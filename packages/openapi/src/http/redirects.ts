import { ApiOutage } from '@errand/core'
import { isHttp } from '../options.ts'
import type { Outgoing } from '../request/build.ts'
import type { HostValues } from './credentials.ts'

const MAX_REDIRECTS = 10
const REDIRECTS = [301, 302, 303, 307, 308]

/** The request that a redirect asks for. A 301 keeps its method: as a GET, a write would seem to succeed and do nothing. */
function redirected(request: Outgoing, status: number, url: URL): Outgoing {
  const becomesGet = status === 303 ? request.method !== 'HEAD' : status === 302 && request.method === 'POST'
  if (!becomesGet) return { ...request, url }
  const headers = new Headers(request.headers)
  headers.delete('content-type')
  return { method: 'GET', url, headers }
}

/** Keeps only the headers that describe the content, and takes out any credential that the server put in the address. */
function forStranger(request: Outgoing, { redactor }: HostValues): Outgoing {
  const url = new URL(request.url)
  url.search = url.search
    .slice(1)
    .split('&')
    .filter((pair) => !redactor.finds(pair))
    .join('&')
  const headers = new Headers(
    [...request.headers].filter(([name]) => ['accept', 'content-type', 'range'].includes(name)),
  )
  return { ...request, url, headers }
}

/** `fetch` would carry every header but `Authorization` and `Cookie` to another origin, so redirects are followed here. */
export async function fetchFollowing(
  first: Outgoing,
  host: HostValues,
  signal: AbortSignal | undefined,
  send: typeof fetch = fetch,
): Promise<Response> {
  let request = first
  let isHome = true
  for (let hops = 0; ; hops++) {
    const { url, ...init } = isHome ? host.addTo(request) : request
    const response = await send(url, { ...init, signal, redirect: 'manual' })
    const { status } = response
    const location = response.headers.get('location')
    if (!REDIRECTS.includes(status) || location === null) return response
    await response.body?.cancel()

    const refuse = (why: string): ApiOutage => new ApiOutage(`The API redirected the request ${why}.`, { status })
    const target = URL.parse(location, url.href)
    if (!target || !isHttp(target)) throw refuse('to an address that is not http or https')
    if (hops === MAX_REDIRECTS) throw refuse(`more than ${MAX_REDIRECTS} times`)
    request = redirected(request, status, target)
    // Once it has left, a request gets no credentials back: a stranger must not choose what is done with them.
    isHome &&= target.origin === first.url.origin
    if (isHome) continue
    request = forStranger(request, host)
    if (host.redactor.finds(request.url.href)) throw refuse('to another origin, with a credential in the address')
  }
}
