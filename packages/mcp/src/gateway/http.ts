import { createHash, randomBytes, randomUUID, timingSafeEqual } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { type AddressInfo, isIPv4, isIPv6 } from 'node:net'
import { hostHeaderValidation, originValidation, toNodeHandler } from '@modelcontextprotocol/node'
import {
  createMcpHandler,
  isLegacyRequest,
  localhostAllowedHostnames,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server'
import type { Gateway } from './gateway.ts'
import { isOwnUser } from './own-user.ts'
import { MAX_REQUEST_BYTES } from './stdio.ts'

export interface HttpOptions {
  /** 0 takes any free one. */
  port: number
  /** 127.0.0.1 by default. */
  host?: string
  /** Each request must carry it as `Authorization: Bearer …`. Any address but loopback needs one. */
  token?: string
  /**
   * With no token, this secret in the path of `url` keeps the machine's other users out. It is random by default. Give
   * one to keep `url` the same after a restart.
   */
  urlKey?: string
}

/** Few clients say goodbye. Past this many, the session that has been quiet longest is closed. */
const MAX_SESSIONS = 1000
const PATHS = ['/mcp', '/mcp/', '/']
const URL_KEY = /^[\w-]{32,}$/
const SIZE = { maxRequestBodySize: MAX_REQUEST_BYTES }

const isLoopback = (host: string): boolean =>
  host === 'localhost' || host === '::1' || (isIPv4(host) && host.startsWith('127.'))

const errorBody = (message: string): string =>
  JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } })

const JSON_TYPE = { 'content-type': 'application/json' }

function refuse(response: ServerResponse, status: number, message: string, headers = {}): false {
  response.writeHead(status, { ...JSON_TYPE, ...headers }).end(errorBody(message))
  return false
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest()
const isSecret = (given: string, secret: string): boolean => timingSafeEqual(digest(given), digest(secret))

/**
 * Answers a request that may not go on, and says whether it may.
 * @param prefix What each path must start with.
 */
function createGuard(host: string, hostname: string, token: string | undefined, prefix: string) {
  const names = [...localhostAllowedHostnames(), hostname]
  // Beyond loopback the machine may go by any name, and a page that rebinds one to it still lacks the token.
  const checkHost = isLoopback(host) ? hostHeaderValidation(names) : () => true
  const checkOrigin = originValidation(names)

  return (request: IncomingMessage, response: ServerResponse): boolean => {
    if (!checkHost(request, response) || !checkOrigin(request, response)) return false
    const given = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? ''
    if (token && !isSecret(given, token)) {
      return refuse(response, 401, 'Send the token as "Authorization: Bearer …".', { 'www-authenticate': 'Bearer' })
    }
    const path = request.url?.split('?')[0] ?? ''
    // The key would keep no process of this user's out, since those can read it.
    if (prefix && PATHS.includes(path) && isOwnUser(request.socket)) return true
    // A 401 would send a client looking for an OAuth server.
    if (!isSecret(path.slice(0, prefix.length), prefix)) {
      return refuse(response, 403, 'Use the whole URL that the gateway gave as it started, with the key before /mcp.')
    }
    return PATHS.includes(path.slice(prefix.length)) || refuse(response, 404, 'The MCP endpoint is /mcp.')
  }
}

/** Clients of the 2025 protocols, each with a transport and a server of its own. */
function createSessions(gateway: Gateway) {
  const open = new Map<string, WebStandardStreamableHTTPServerTransport>()

  async function begin(request: Request): Promise<Response> {
    const transport = new WebStandardStreamableHTTPServerTransport({
      ...SIZE,
      sessionIdGenerator: randomUUID,
      onsessioninitialized(id) {
        open.set(id, transport)
        if (open.size > MAX_SESSIONS) void open.values().next().value?.close()
      },
    })
    transport.onclose = () => open.delete(transport.sessionId ?? '')
    await gateway.createServer().connect(transport)
    return transport.handleRequest(request)
  }

  return {
    async fetch(request: Request): Promise<Response> {
      const id = request.headers.get('mcp-session-id')
      if (id === null) return begin(request)
      const transport = open.get(id)
      if (!transport) return new Response(errorBody('Session not found'), { status: 404, headers: JSON_TYPE })
      open.delete(id)
      open.set(id, transport)
      return transport.handleRequest(request)
    },
    close: () => Promise.all([...open.values()].map((transport) => transport.close())),
  }
}

/** Serves Streamable HTTP at `url`, to clients of either protocol. */
export async function serveHttp(
  gateway: Gateway,
  { port, host = '127.0.0.1', token, urlKey = randomBytes(24).toString('base64url') }: HttpOptions,
): Promise<{ url: string; close(): Promise<void> }> {
  if (!token && !isLoopback(host)) throw new TypeError(`Serving on ${host}, which is not loopback, needs a token.`)
  if (!URL_KEY.test(urlKey)) throw new TypeError('urlKey must be 32 or more letters, digits, hyphens and underscores.')
  const prefix = token ? '' : `/${urlKey}`
  const hostname = isIPv6(host) ? `[${host}]` : host
  const admits = createGuard(host, hostname, token, prefix)
  const sessions = createSessions(gateway)
  const stateless = createMcpHandler(() => gateway.createServer({ stateless: true }), { ...SIZE, legacy: 'reject' })

  const route = async (request: Request): Promise<Response> => {
    const isLegacy = request.headers.has('mcp-session-id') || (await isLegacyRequest(request, undefined, SIZE))
    return (isLegacy ? sessions : stateless).fetch(request)
  }
  const handle = toNodeHandler({ fetch: route }, SIZE)
  const server = createServer((request, response) => admits(request, response) && handle(request, response))
  await once(server.listen(port, host), 'listening')

  const announce = (): void => stateless.notify.toolsChanged()
  gateway.listeners.add(announce)
  return {
    url: `http://${hostname}:${(server.address() as AddressInfo).port}${prefix}/mcp`,
    async close() {
      gateway.listeners.delete(announce)
      server.close()
      await Promise.all([sessions.close(), stateless.close()])
      server.closeAllConnections()
    },
  }
}
