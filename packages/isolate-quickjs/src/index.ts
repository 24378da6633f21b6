import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import {
  createPooledDriver,
  type IsolateDriver,
  type LaneListener,
  type LaneTransport,
  SandboxStopped,
} from '@errand/core/driver'

export interface QuickJSDriverOptions {
  /** How many worker threads share the ordinary load. By default one fewer than the cores, from 1 to 4. */
  poolSize?: number
}

/** WebAssembly frames take far more of the thread's stack than of QuickJS's own, which must run out first. */
const THREAD_STACK_MB = 128

function spawn({ onFrame, onExit }: LaneListener): LaneTransport {
  const worker = new Worker(new URL('./worker.js', import.meta.url), {
    name: 'errand-quickjs',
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

/** Runs scripts on QuickJS, compiled to WebAssembly, in worker threads that start when they are first needed. */
export function createQuickJSIsolateDriver({ poolSize }: QuickJSDriverOptions = {}): IsolateDriver {
  const size = poolSize ?? Math.min(4, Math.max(1, availableParallelism() - 1))
  return createPooledDriver({ name: 'quickjs', language: 'typescript', version: '0.32.0', size, spawn })
}
