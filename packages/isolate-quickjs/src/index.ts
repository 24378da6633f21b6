import { existsSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import {
  type IsolateDriver,
  type LaneListener,
  type LaneTransport,
  SandboxStopped,
  shippedFile,
} from '@errand/core/driver'
import { createThreadedDriver, type QuickJSDriverOptions } from './options.ts'

export type { QuickJSDriverOptions }

/** WebAssembly frames take far more of the thread's stack than of QuickJS's own, which must run out first. */
const THREAD_STACK_MB = 128

function spawn(
  file: URL,
  workerData: WebAssembly.Module | undefined,
  { onFrame, onExit }: LaneListener,
): LaneTransport {
  const worker = new Worker(file, {
    name: 'errand-quickjs',
    workerData,
    env: {},
    execArgv: [],
    resourceLimits: { stackSizeMb: THREAD_STACK_MB },
  })
  worker.on('message', onFrame)
  worker.on('error', (error: NodeJS.ErrnoException) =>
    onExit(
      new SandboxStopped(
        error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'memory' : 'crash',
        `The QuickJS worker failed: ${error.message}`,
      ),
    ),
  )
  worker.on('exit', () => onExit(new SandboxStopped('crash', 'The QuickJS worker was stopped.')))
  return {
    send: (frame) => worker.postMessage(frame),
    hold: (held) => (held ? worker.ref() : worker.unref()),
    kill: () => worker.terminate(),
  }
}

/**
 * Runs scripts on QuickJS, compiled to WebAssembly: in worker threads or a browser's Web Workers, which start when they
 * are first needed, or on the host's own thread where the runtime has no others.
 */
export function createQuickJSIsolateDriver(options: QuickJSDriverOptions = {}): IsolateDriver {
  const url = import.meta.url && new URL('./errand-thread.js', import.meta.url)
  const file = shippedFile('@errand/isolate-quickjs', url, existsSync)
  return createThreadedDriver(options, availableParallelism(), (listener) => spawn(file, options.wasmModule, listener))
}
