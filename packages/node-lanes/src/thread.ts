import { Worker } from 'node:worker_threads'
import { type LaneListener, type LaneTransport, SandboxStopped } from '@errand/core/driver'
import { scheduling } from './machine.ts'
import { createMailboxMemory, Mailbox } from './mailbox.ts'
import { type ThreadData, Word } from './thread-data.ts'

/** WebAssembly frames take far more of the thread's stack than of the engine's own, which must run out first. */
const STACK_MB = 128

/** Starts a lane in a worker thread. The file calls `joinHost`. */
export function spawnThread(
  engine: string,
  file: URL,
  { onFrame, onExit }: LaneListener,
  given?: unknown,
): LaneTransport {
  const words = new Int32Array(new SharedArrayBuffer(8))
  const [toThread, toHost] = [createMailboxMemory(), createMailboxMemory()]
  const [outbox, inbox] = [new Mailbox(toThread), new Mailbox(toHost)]
  const worker = new Worker(file, {
    name: `errand-${engine.toLowerCase()}`,
    workerData: { words, toThread, toHost, given } satisfies ThreadData,
    env: {},
    execArgv: [],
    resourceLimits: { stackSizeMb: STACK_MB },
  })
  worker.on('message', (frame) => {
    inbox.notePosted()
    onFrame(frame)
  })
  worker.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    const reason = code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'memory' : 'crash'
    onExit(new SandboxStopped(reason, `The ${engine} worker failed: ${message}`))
  })
  worker.on('exit', () => onExit(new SandboxStopped('crash', `The ${engine} worker was stopped.`)))
  return {
    send(frame) {
      if (outbox.offer(frame)) return
      outbox.notePosted()
      worker.postMessage(frame)
      Atomics.add(words, Word.posted, 1)
      Atomics.notify(words, Word.posted)
    },
    poll: () => inbox.wait(),
    hold: (held) => (held ? worker.ref() : worker.unref()),
    kill: () => worker.terminate(),
    ...scheduling(() => Atomics.load(words, Word.threadId)),
  }
}
