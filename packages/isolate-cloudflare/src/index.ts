import type { IsolateDriver } from '@errand/core/driver'
import WebSocket from 'ws'
import { type CloudflareDriverOptions, createDriver } from './options.ts'
import type { Connect } from './remote.ts'

export type { WorkerLoader } from './dynamic-worker.ts'
export type { CloudflareDriverOptions }

const HANDSHAKE_MS = 10_000

const connect: Connect = (url, headers, { onMessage, onClose }) =>
  new Promise((resolve, reject) => {
    const socket = new WebSocket(url, { headers, handshakeTimeout: HANDSHAKE_MS, perMessageDeflate: false })
    // A Worker that is busy with an endless loop would never answer a polite close.
    const close = (): void => {
      socket.close(1000)
      socket.terminate()
    }
    socket.on('open', () => resolve({ send: (text) => socket.send(text), close }))
    socket.on('unexpected-response', (_, response) => {
      resolve(response.statusCode as number)
      socket.terminate()
    })
    socket.on('message', (data) => onMessage(`${data}`))
    socket.on('error', reject)
    socket.on('close', onClose)
  })

/** Runs each script in a fresh Dynamic Worker, which has no network, no bindings and a CPU limit. */
export const createCloudflareIsolateDriver = (options: CloudflareDriverOptions): IsolateDriver =>
  createDriver(options, connect)
