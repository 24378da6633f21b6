import { writeSync } from 'node:fs'
import { Worker } from 'node:worker_threads'
import { compileAhead, type LaneEngine, serveLane } from '@errand/core/engine'
import { createIsolateEngine } from './isolates.ts'
import { createFrameReader, toBytes } from './pipe.ts'
import { shareIsolates } from './shared-isolates.ts'
import { Word } from './watch.ts'

/** Writes before it returns, so that what a script has logged is out before the script can be killed. */
function send(frame: string): void {
  const bytes = toBytes(frame)
  for (let written = 0; written < bytes.length; ) written += writeSync(1, bytes, written)
}

/** Tells the watchdog which script runs when. */
function watched(engine: LaneEngine): LaneEngine {
  const words = new Int32Array(new SharedArrayBuffer(16))
  new Worker(new URL('./watchdog.js', import.meta.url), {
    workerData: { words, host: process.ppid },
    stdout: true,
    stderr: true,
  }).unref()

  function watch<T>(memoryLimit: number, work: () => T): T {
    Atomics.store(words, Word.limit, memoryLimit)
    Atomics.add(words, Word.turn, 1)
    if (Atomics.load(words, Word.asleep)) Atomics.notify(words, Word.turn)
    try {
      return work()
    } finally {
      Atomics.add(words, Word.turn, 1)
    }
  }

  return {
    warm: (source) => watch(0, () => compileAhead(source)),
    async open(settings, log) {
      const sandbox = await engine.open(settings, log)
      Atomics.add(words, Word.allLimits, settings.memoryLimit)
      return {
        ...sandbox,
        turn: (message, isTrial) => watch(settings.memoryLimit, () => sandbox.turn(message, isTrial)),
        close() {
          Atomics.sub(words, Word.allLimits, settings.memoryLimit)
          sandbox.close()
        },
      }
    },
  }
}

const { default: ivm } = await import('isolated-vm').catch((error: Error) => {
  writeSync(
    2,
    `isolated-vm could not be loaded on Node ${process.version}, ${process.platform}-${process.arch}: ${error.message.split('\n')[0]}`,
  )
  process.exit(1)
})

process.stdin.on('data', createFrameReader(serveLane(watched(shareIsolates(createIsolateEngine(ivm))), send)))
process.stdin.on('close', () => process.kill(process.pid, 'SIGKILL'))
