import { type Sandbox, SandboxStopped } from '@errand/core/driver'
import { RUNTIME_VERSION } from '@errand/core/engine'
import type { StartWorker } from './driver.ts'
import { type FrameKind, TOO_LARGE, VERSION_HEADER } from './wire.ts'

interface Connection {
  send(text: string): void
  close(): void
}

interface ConnectionListener {
  onMessage(text: string): void
  onClose(code: number): void
}

/** Opens a WebSocket, or gives the status with which the server refused. It follows no redirect. */
export type Connect = (
  url: URL,
  headers: Record<string, string>,
  listener: ConnectionListener,
) => Promise<Connection | number>

const REFUSALS: Record<number, string> = {
  401: 'refused the token. It must be the same as its ERRAND_TOKEN secret.',
  409: 'is from another release of Errand. Deploy it again.',
  501: 'is not set up. It needs the ERRAND_TOKEN secret and the LOADER binding.',
}

function explainRefusal(worker: string, status: number): Error {
  if (REFUSALS[status]) return new Error(`${worker} ${REFUSALS[status]}`)
  const answered = `${worker} answered with status ${status}.`
  if (status === 429 || status >= 500) return new SandboxStopped('lost', answered)
  return new Error(`${answered} Check that url is the address of Errand's Worker.`)
}

/** Starts each Dynamic Worker through a connection of its own, so that Cloudflare can spread them over machines. */
export function startRemotely(connect: Connect, url: URL, token: string): StartWorker {
  const headers = { Authorization: `Bearer ${token}`, [VERSION_HEADER]: `${RUNTIME_VERSION}` }
  const worker = `The Worker at ${url.origin}`

  return async (settings, log): Promise<Sandbox> => {
    let waiter: { resolve(reply: string): void; reject(error: Error): void } | undefined
    let ended: Error | undefined
    function end(error: Error): void {
      ended ??= error
      waiter?.reject(ended)
    }
    const read: Record<FrameKind, (text: string) => void> = {
      log,
      reply: (text) => waiter?.resolve(text),
      stopped: (text) => end(new SandboxStopped(...(JSON.parse(text) as ['crash', string]))),
    }

    const connection = await connect(url, headers, {
      onMessage(frame) {
        const space = frame.indexOf(' ')
        try {
          read[frame.slice(0, space) as FrameKind](frame.slice(space + 1))
        } catch (cause) {
          end(new Error(`${worker} sent something that Errand's Worker does not.`, { cause }))
        }
      },
      onClose: (code) =>
        end(new SandboxStopped(code === TOO_LARGE ? 'memory' : 'lost', `${worker} dropped the connection.`)),
    }).catch((error) => {
      throw new SandboxStopped('lost', `${worker} could not be reached (${error.message || error.code}).`)
    })
    if (typeof connection === 'number') throw explainRefusal(worker, connection)

    connection.send(JSON.stringify(settings))
    return {
      turn: (message) =>
        new Promise((resolve, reject) => {
          if (ended) throw ended
          waiter = { resolve, reject }
          connection.send(message)
        }),
      close: () => connection.close(),
    }
  }
}
