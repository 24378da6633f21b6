/**
 * A thread in each child, for what its main thread cannot do while a script holds it: ending the process when it takes
 * far more memory than its limit (which V8 lets a single allocation do), or when the host has died.
 */
import { writeSync } from 'node:fs'
import { workerData } from 'node:worker_threads'
import { OUT_OF_MEMORY, Word } from './watch.ts'

const POLL_MS = 10
const IDLE_POLLS_BEFORE_SLEEP = 50
/** A heap at its limit needs room to be collected in, and the messages of a turn are copied on their way. */
const allowanceMb = (limit: number): number => limit * 1.5 + 64
const BASE_MB = 512

const { words, host } = workerData as { words: Int32Array; host: number }
const rest = new Int32Array(new SharedArrayBuffer(4))

function isHostAlive(): boolean {
  try {
    return process.ppid === host && process.kill(host, 0)
  } catch {
    return false
  }
}

let watched = { turn: 0, startMb: 0 }
for (let idlePolls = 0; ; ) {
  const turn = Atomics.load(words, Word.turn)
  idlePolls = turn === watched.turn && turn % 2 === 0 ? idlePolls + 1 : 0
  const residentMb = process.memoryUsage.rss() / 2 ** 20
  if (turn !== watched.turn) watched = { turn, startMb: residentMb }

  if (turn % 2 !== 0) {
    const isOver =
      residentMb - watched.startMb > allowanceMb(Atomics.load(words, Word.limit)) ||
      residentMb > BASE_MB + allowanceMb(Atomics.load(words, Word.allLimits))
    if (isOver) writeSync(2, OUT_OF_MEMORY)
    if (isOver || !isHostAlive()) process.kill(process.pid, 'SIGKILL')
  }

  if (idlePolls < IDLE_POLLS_BEFORE_SLEEP) Atomics.wait(rest, 0, 0, POLL_MS)
  else {
    Atomics.store(words, Word.asleep, 1)
    Atomics.wait(words, Word.turn, turn)
    Atomics.store(words, Word.asleep, 0)
  }
}
