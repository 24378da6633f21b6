/** The Worker that a remote host talks to. It sees scripts and what their tools return, and never a tool or its secrets. */
import type { Sandbox, SandboxStopped } from '@errand/core/driver'
import { RUNTIME_VERSION } from '@errand/core/engine'
import { openDynamicWorker, type WorkerLoader } from './dynamic-worker.ts'
import { type FrameKind, VERSION_HEADER } from './wire.ts'

interface Env {
  LOADER?: WorkerLoader
  ERRAND_TOKEN?: string
}

const subtle = crypto.subtle as SubtleCrypto & { timingSafeEqual(a: ArrayBuffer, b: ArrayBuffer): boolean }
const digest = (text: string): Promise<ArrayBuffer> => subtle.digest('SHA-256', new TextEncoder().encode(text))

/** Digests have one length, so the time that this takes tells nothing of the secret, not even its length. */
const isSame = async (a: string, b: string): Promise<boolean> =>
  subtle.timingSafeEqual(await digest(a), await digest(b))

function relay(socket: WorkerSocket, loader: WorkerLoader): void {
  let sandbox: Sandbox | undefined
  const send = (kind: FrameKind, text: string): void => {
    if (socket.readyState === WebSocket.OPEN) socket.send(`${kind} ${text}`)
  }

  socket.addEventListener('message', async ({ data }) => {
    try {
      if (sandbox) send('reply', await sandbox.turn(data))
      else sandbox = openDynamicWorker(loader, JSON.parse(data), (text) => send('log', text))
    } catch (error) {
      const { reason = 'crash', message } = error as SandboxStopped
      send('stopped', JSON.stringify([reason, message]))
    }
  })
  for (const ending of ['close', 'error']) socket.addEventListener(ending, () => sandbox?.close())
  socket.accept()
}

const refuse = (status: number, why: string): Response => new Response(`${why}\n`, { status })

export default {
  async fetch({ headers }: Request, { LOADER, ERRAND_TOKEN }: Env): Promise<Response> {
    const token = ERRAND_TOKEN?.trim()
    if (!token || !LOADER) return refuse(501, 'This Worker needs the ERRAND_TOKEN secret and the LOADER binding.')
    if (!(await isSame(headers.get('Authorization') ?? '', `Bearer ${token}`)))
      return refuse(401, 'The token is missing or wrong.')
    if (headers.get('Upgrade')?.toLowerCase() !== 'websocket')
      return refuse(426, 'The token is right. Scripts come by WebSocket.')
    if (headers.get(VERSION_HEADER) !== `${RUNTIME_VERSION}`)
      return refuse(409, `This Worker has runtime ${RUNTIME_VERSION}.`)

    const { 0: theirs, 1: ours } = new WebSocketPair()
    relay(ours, LOADER)
    return new Response(null, { status: 101, webSocket: theirs } as ResponseInit)
  },
}
