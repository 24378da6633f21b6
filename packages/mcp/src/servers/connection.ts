import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { Client, SSEClientTransport, StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { IMPLEMENTATION } from '../implementation.ts'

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

/** Above `limits.maxOutputChars` sent twice, as text and as structured content, so that core's limit speaks first. */
const MAX_MESSAGE_BYTES = 256 * 1024 * 1024

/** Shorter than a client's patience with the gateway, which must still be there to send these. */
const SIGNALS = { SIGTERM: 500, SIGKILL: 1500 }

function createTransport(entry: ServerEntry, onStderr: (line: string) => void): Transport {
  if ('url' in entry) {
    const Http = entry.type === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport
    return new Http(new URL(entry.url), { requestInit: { headers: entry.headers } })
  }
  const transport = new StdioClientTransport({ ...entry, stderr: 'pipe', maxBufferSize: MAX_MESSAGE_BYTES })
  createInterface({ input: transport.stderr as Readable }).on('line', onStderr)
  return transport
}

/** One attempt at reaching a server, which can be closed at any stage. */
export class Connection {
  readonly client = new Client(IMPLEMENTATION, { listMaxPages: 10_000 })
  #transport?: Transport
  #closing?: Promise<void>

  /** Opens as a 2025 client, which costs no probe, unless the server speaks nothing but the later protocol. */
  async open(entry: ServerEntry, onStderr: (line: string) => void): Promise<void> {
    const connect = (): Promise<void> => {
      this.#transport = createTransport(entry, onStderr)
      return this.client.connect(this.#transport)
    }
    try {
      await connect()
    } catch (error) {
      if (this.#closing || !/unsupported protocol version/i.test(String(error))) throw error
      await this.#end()
      this.client.setVersionNegotiation({ mode: 'auto' })
      await connect()
    }
  }

  close(): Promise<void> {
    this.#closing ??= this.#end()
    return this.#closing
  }

  async #end(): Promise<void> {
    const transport = this.#transport
    const pid = transport instanceof StdioClientTransport ? transport.pid : null
    const signal = (name: string): void => {
      try {
        if (pid) process.kill(pid, name)
      } catch {
        // It has ended already.
      }
    }
    const timers = Object.entries(SIGNALS).map(([name, ms]) => setTimeout(signal, ms, name))
    await transport?.close().catch(() => {})
    timers.forEach(clearTimeout)
  }
}
