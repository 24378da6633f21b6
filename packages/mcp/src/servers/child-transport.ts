import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { StdioClientTransport, type StdioServerParameters } from '@modelcontextprotocol/client/stdio'
import pidtree from 'pidtree'

/** Above `limits.maxOutputChars` sent twice, as text and as structured content, so that core's limit speaks first. */
const MAX_MESSAGE_BYTES = 256 * 1024 * 1024

/** After its input is closed. A client soon kills a gateway that lingers, which must still be there to send these. */
const SIGNALS = { SIGTERM: 500, SIGKILL: 1500 }

function signal(pid: number, name: string): void {
  try {
    process.kill(pid, name)
  } catch {
    // It has ended already.
  }
}

/** A server in a child process. Whoever closes it, each `close` resolves only when the child has ended. */
export class ChildTransport extends StdioClientTransport {
  #closing?: Promise<void>

  constructor(server: StdioServerParameters, onStderr: (line: string) => void) {
    super({ ...server, stderr: 'pipe', maxBufferSize: MAX_MESSAGE_BYTES })
    createInterface({ input: this.stderr as Readable }).on('line', onStderr)
  }

  override close(): Promise<void> {
    this.#closing ??= this.#end()
    return this.#closing
  }

  async #end(): Promise<void> {
    const { pid } = this
    let family: Promise<number[]> | undefined
    const signalAll = async (name: string): Promise<void> => {
      if (!pid) return
      // The server itself is often a grandchild, below `npx` or a shell that passes no signal on.
      family ??= pidtree(pid, { root: true }).catch(() => [pid])
      for (const member of await family) signal(member, name)
    }
    const timers = Object.entries(SIGNALS).map(([name, ms]) => setTimeout(signalAll, ms, name))
    await super.close()
    timers.forEach(clearTimeout)
    await family
  }
}
