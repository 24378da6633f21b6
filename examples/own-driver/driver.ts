/**
 * A whole driver, on `node:vm` in worker threads. It shows the seam, and is no sandbox: a script can break out of
 * `node:vm`, and has no memory cap of its own.
 */
import { Worker } from 'node:worker_threads'
import { createPooledDriver, type IsolateDriver, SandboxStopped } from '@errand/core/driver'

export const createVmDriver = (): IsolateDriver =>
  createPooledDriver({
    name: 'vm',
    language: 'typescript',
    size: 1,
    spawn({ onFrame, onExit }) {
      const worker = new Worker(new URL('./worker.ts', import.meta.url))
      worker.on('message', onFrame)
      worker.on('error', (error: Error) => onExit(new SandboxStopped('crash', error.message)))
      return {
        send: (frame) => worker.postMessage(frame),
        hold: (held) => (held ? worker.ref() : worker.unref()),
        kill: () => worker.terminate(),
      }
    },
  })
