import { Client, SSEClientTransport, StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client'
import { IMPLEMENTATION } from '../implementation.ts'
import { MAX_PAGES } from '../tools/client.ts'
import { ChildTransport } from './child-transport.ts'

export interface StdioServerEntry {
  command: string
  args?: string[]
  /** Beside these, the child gets only the few variables that any program needs, such as `PATH` and `HOME`. */
  env?: Record<string, string>
  cwd?: string
}

export interface HttpServerEntry {
  url: string
  headers?: Record<string, string>
  /** Streamable HTTP by default. */
  type?: 'http' | 'sse'
}

/** One entry of an `mcpServers` block. */
export type ServerEntry = StdioServerEntry | HttpServerEntry

function createTransport(entry: ServerEntry, onStderr: (line: string) => void): Transport {
  if (!('url' in entry)) return new ChildTransport(entry, onStderr)
  const Http = entry.type === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport
  return new Http(new URL(entry.url), { requestInit: { headers: entry.headers } })
}

const createClient = (mode: 'legacy' | 'auto'): Client =>
  new Client(IMPLEMENTATION, { listMaxPages: MAX_PAGES, versionNegotiation: { mode } })

/** One attempt at reaching a server, which can be closed at any stage. */
export class Connection {
  client = createClient('legacy')
  #transport?: Transport
  #isClosed = false

  /** Opens as a 2025 client, which costs no probe, unless the server speaks nothing but the later protocol. */
  async open(entry: ServerEntry, onStderr: (line: string) => void): Promise<void> {
    const connect = (): Promise<void> => {
      this.#transport = createTransport(entry, onStderr)
      return this.client.connect(this.#transport)
    }
    try {
      await connect()
    } catch (error) {
      await this.#transport?.close()
      if (this.#isClosed || !/unsupported protocol version/i.test(String(error))) throw error
      this.client = createClient('auto')
      await connect()
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true
    await this.#transport?.close().catch(() => {})
  }
}
