/** The entry inside a Worker, where `fetch` opens WebSockets. */
import type { IsolateDriver } from '@errand/core/driver'
import { type CloudflareDriverOptions, createDriver } from './options.ts'
import type { Connect } from './remote.ts'

export type { WorkerLoader } from './dynamic-worker.ts'
export type { CloudflareDriverOptions }

const connect: Connect = async (url, headers, { onMessage, onClose }) => {
  const response = await fetch(url, { headers: { ...headers, Upgrade: 'websocket' }, redirect: 'manual' })
  const socket = (response as { webSocket?: WorkerSocket }).webSocket
  if (!socket) return response.status
  socket.addEventListener('message', ({ data }) => onMessage(data))
  socket.addEventListener('close', ({ code }) => onClose(code))
  socket.addEventListener('error', () => onClose(0))
  socket.accept()
  return { send: (text) => socket.send(text), close: () => socket.close(1000) }
}

/** Runs each script in a fresh Dynamic Worker, which has no network, no bindings and a CPU limit. */
export const createCloudflareIsolateDriver = (options: CloudflareDriverOptions): IsolateDriver =>
  createDriver(options, connect)
