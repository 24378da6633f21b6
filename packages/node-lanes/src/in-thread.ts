import { readlinkSync } from 'node:fs'
import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads'
import { Mailbox } from './mailbox.ts'
import { type ThreadData, Word } from './thread-data.ts'

export interface Host {
  given: unknown
  send(frame: string): void
  listen(onFrame: (frame: string) => void): void
  /** Holds the thread for a moment, and gives a frame that the host sends meanwhile. */
  poll(): string | undefined
  /** Blocks the thread until the host has posted something. */
  receive(): string
}

/** Only Linux gives one. A /proc that was mounted for another namespace has ids that mean other processes here. */
function threadId(): number {
  try {
    const [pid, , id] = readlinkSync('/proc/thread-self').split('/').map(Number)
    return pid === process.pid ? (id as number) : 0
  } catch {
    return 0
  }
}

/** The other end of `spawnThread`. */
export function joinHost(): Host {
  const { words, toThread, toHost, given } = workerData as ThreadData
  const port = parentPort as MessagePort
  const [inbox, outbox] = [new Mailbox(toThread), new Mailbox(toHost)]
  Atomics.store(words, Word.threadId, threadId())

  function took(frame: string): string {
    inbox.notePosted()
    return frame
  }

  return {
    given,
    send(frame) {
      if (outbox.offer(frame)) return
      outbox.notePosted()
      port.postMessage(frame)
    },
    listen: (onFrame) => void port.on('message', (frame) => onFrame(took(frame))),
    poll: () => inbox.wait(),
    receive() {
      for (;;) {
        const seen = Atomics.load(words, Word.posted)
        const received = receiveMessageOnPort(port)
        if (received) return took(received.message)
        Atomics.wait(words, Word.posted, seen)
      }
    },
  }
}
