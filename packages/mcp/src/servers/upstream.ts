import { setTimeout as delay } from 'node:timers/promises'
import { ApiError, REVISION, type ToolError } from '@errand/core'
import { OUTAGE } from '@errand/core/internal'
import { describeInvalid } from '../replies/definitions.ts'
import { isRpcError, notSent, statusOf, toToolError } from '../replies/failures.ts'
import { request } from '../tools/client.ts'
import { createToolMap, follow, type McpToolMap } from '../tools/mcp-tools.ts'
import type { McpToolsOptions, Send } from '../tools/tool.ts'
import { Connection } from './connection.ts'
import { Endpoint, type EndpointOptions } from './endpoint.ts'
import { type ServerEntry, takesRoots } from './entry.ts'
import { Relay } from './relay.ts'

export interface UpstreamOptions
  extends EndpointOptions,
    Pick<McpToolsOptions, 'needsApproval' | 'relax' | 'onProgress'> {
  /** Says when the server is lost, with the reason, when it is back, and which tools are invalid. The reason may hold secrets. */
  onNotice?(message: string): void
  /** It will stand behind a gateway, so it may ask the gateway's client for roots, and its user for answers. */
  relay?: boolean
}

export type UpstreamState = 'starting' | 'up' | 'down' | 'needs-sign-in' | 'closed'

const FIRST_RETRY_MS = 500
const LONGEST_RETRY_MS = 60_000
const HEALTH_TIMEOUT_MS = 10_000

/** How long a call waits for an attempt to connect, counted from the start of the attempt. */
const PATIENCE_MS = 10_000

/** A server that has restarted refuses the old session unread, so sending the call again repeats nothing. */
const isStaleSession = (error: unknown): boolean => [400, 404].includes(statusOf(error) ?? 0)

/** The server is there, and has only turned this request down. */
const isAnswer = (error: unknown): boolean => isRpcError(error) || [403, 429].includes(statusOf(error) ?? 0)

function reasonOf(error: unknown): string {
  const { message, cause } = error as Error
  return cause instanceof Error && !message.includes(cause.message) ? `${message}: ${cause.message}` : message
}

/** An MCP server that is kept connected. It starts at once, and is tried again whenever it is lost or needed. */
export class Upstream {
  readonly name: string
  /** Empty until the server first answers. The tools of a lost server stay, and calling one reconnects. */
  readonly tools: McpToolMap = createToolMap()
  /** Each is called when `tools` or `state` has changed. */
  readonly listeners = new Set<() => void>()
  readonly relay: Relay
  #state: UpstreamState = 'starting'
  #problem?: string
  readonly #title: string
  readonly #endpoint: Endpoint
  readonly #options: UpstreamOptions
  #connection?: Connection
  #connecting?: { done: Promise<boolean>; patience: Promise<false> }
  #checking?: Promise<void>
  #retry?: NodeJS.Timeout
  #retryMs = FIRST_RETRY_MS
  #upSince = 0

  constructor(name: string, entry: ServerEntry, options: UpstreamOptions = {}) {
    this.name = name
    this.#title = `The MCP server "${name}"`
    this.#endpoint = new Endpoint(name, entry, options)
    this.#options = options
    this.relay = new Relay(name, options.relay ?? false, takesRoots(entry))
    this.#announce()
    void this.connect()
  }

  get state(): UpstreamState {
    return this.#state
  }

  /**
   * Why it is down, with the last lines of a child's log, or the command that signs in. It reads on from the server's name,
   * as in `could not be started: …`. It is for the user and not the model, since it may hold secrets.
   */
  get problem(): string | undefined {
    return this.#problem
  }

  /** What the model may know of a server that is not up, as a sentence with no full stop. */
  get absence(): string | undefined {
    if (this.#state === 'up') return undefined
    if (this.#state === 'needs-sign-in') return `${this.#title} ${this.#endpoint.signInAdvice}`
    return `${this.#title} ${this.#state === 'starting' ? 'is still starting' : 'is not running'}`
  }

  /** Tries now, unless it is connected, and says whether it is. It never rejects. */
  async connect(): Promise<boolean> {
    if (this.#state === 'up' || this.#state === 'closed') return this.#state === 'up'
    this.#connecting ??= {
      done: this.#open().finally(() => (this.#connecting = undefined)),
      patience: delay(PATIENCE_MS, false, { ref: false }),
    }
    return this.#connecting.done
  }

  /** As `connect`, but it gives up on an attempt that has hung, which goes on by itself. */
  connectSoon(): Promise<boolean> {
    const done = this.connect()
    return Promise.race([done, this.#connecting?.patience ?? done])
  }

  /** Resolves when a child has ended. */
  async close(): Promise<void> {
    this.#state = 'closed'
    clearTimeout(this.#retry)
    await this.#connection?.close()
  }

  async #open(): Promise<boolean> {
    clearTimeout(this.#retry)
    await this.#connection?.closing
    if (this.#state === 'closed') return false
    const connection = new Connection()
    this.#connection = connection
    try {
      await connection.open(this.#endpoint.createTransport, (client) => this.relay.prepare(client))
      await follow(connection.client, this.tools, this.#send, {
        ...this.#options,
        onChange: () => this.#announce(),
        warn: (text) => this.#options.onNotice?.(`${this.#title} ${text}`),
        onInvalidTool: (tool) => this.#options.onNotice?.(describeInvalid(tool, this.#title)),
      })
      if (!connection.client.transport) throw new Error('Connection closed')
    } catch (error) {
      this.#lose(connection, 'could not be started', error)
      return false
    }
    if (this.state === 'closed') return false
    connection.client.onclose = () => this.#lose(connection, 'has stopped')
    if (this.#endpoint.isHttp) connection.client.onerror = (error) => isAnswer(error) || this.#checkHealth(connection)
    if (this.#state !== 'starting') this.#options.onNotice?.(`${this.#title} is connected again.`)
    this.#state = 'up'
    this.#problem = undefined
    this.#upSince = Date.now()
    this.#announce()
    return true
  }

  #refusal(): ToolError {
    const why = this.absence ?? `${this.#title} came up only after the script began`
    return this.#state === 'needs-sign-in' ? new ApiError(`${why}.`, { status: 401 }) : notSent(why)
  }

  readonly #send: Send = async (call, ask) => {
    for (let isFirst = true; ; isFirst = false) {
      if (!(await this.connectSoon())) throw this.#refusal()
      const connection = this.#connection as Connection
      try {
        return await this.relay.during(call.context, () => connection.use(ask))
      } catch (error) {
        if (statusOf(error) === 401 && this.#endpoint.signInAdvice) {
          this.#lose(connection, 'refused a call', error)
          throw toToolError(error, `${this.#title} ${this.#endpoint.signInAdvice}. It`)
        }
        if (!isFirst || !isStaleSession(error)) throw toToolError(error, this.#title)
        await this.#checkHealth(connection)
        if (this.#state === 'up' && this.#connection === connection) throw toToolError(error, this.#title)
      }
    }
  }

  /** Over HTTP nothing says that a server has gone, and one failed request must not cut off the others. */
  #checkHealth(connection: Connection): Promise<void> {
    this.#checking ??= request(connection.client, 'tools/list', undefined, { timeout: HEALTH_TIMEOUT_MS })
      .then(
        () => {},
        (error) => void (isAnswer(error) || this.#lose(connection, 'does not answer', error)),
      )
      .finally(() => (this.#checking = undefined))
    return this.#checking
  }

  #lose(connection: Connection, what: string, error?: unknown): void {
    if (this.#state === 'closed' || this.#connection !== connection || connection.isLost) return
    const isUnauthorized = statusOf(error) === 401
    connection.lose(isUnauthorized)

    // Only a server that stayed up earns a quick retry, so one that dies as it starts is not restarted in a tight loop.
    if (this.#state === 'up' && Date.now() - this.#upSince > LONGEST_RETRY_MS) this.#retryMs = FIRST_RETRY_MS
    clearTimeout(this.#retry)
    this.#retry = setTimeout(() => this.connect(), this.#retryMs).unref()
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS)

    const state = isUnauthorized && this.#endpoint.signInAdvice ? 'needs-sign-in' : 'down'
    const reason = error
      ? `${isUnauthorized ? 'refused its credentials' : what}: ${reasonOf(error).replace(/\.$/, '')}`
      : what
    this.#problem = state === 'down' ? `${reason}.${this.#endpoint.log}` : `${this.#endpoint.signInAdvice}.`
    if (this.#state === state) return
    this.#state = state
    this.#options.onNotice?.(`${this.#title} ${this.#problem}`)
    this.#announce()
  }

  #announce(): void {
    this.tools[OUTAGE] = this.#state === 'up' ? undefined : () => this.#refusal()
    this.tools[REVISION]++
    for (const listener of this.listeners) listener()
  }
}
