const SIZE = 16 * 1024
const HEADER = 4
/** UTF-8 takes up to this many bytes for one of a string's units. */
const MAX_BYTES_PER_CHAR = 3
const CLOSED = -1
/** They take some 30 µs, which is about the work for one call. A clock would not do, since a host's tests may stop it. */
const LOOKS = 3000

export function createMailboxMemory(): SharedArrayBuffer {
  const memory = new SharedArrayBuffer(HEADER + SIZE)
  new Int32Array(memory)[0] = CLOSED
  return memory
}

/**
 * A short cut beside a port, in one direction. While the receiver waits at it, a short frame crosses in shared memory,
 * for a fraction of what a message costs. Each end has a `Mailbox` on the same memory, and neither ever waits for a lock.
 *
 * The first word is `CLOSED`, or less than that by the length of the frame that it holds. While the receiver waits, it
 * is the count of frames that have come by the port. So no frame overtakes one that is still on its way there.
 */
export class Mailbox {
  readonly #state: Int32Array
  readonly #bytes: Buffer
  #posted = 0

  constructor(memory: SharedArrayBuffer) {
    this.#state = new Int32Array(memory, 0, 1)
    this.#bytes = Buffer.from(memory, HEADER)
  }

  /** Gives false if the frame must go by the port. */
  offer(frame: string): boolean {
    const open = this.#posted
    if (frame.length * MAX_BYTES_PER_CHAR > SIZE || Atomics.load(this.#state, 0) !== open) return false
    return Atomics.compareExchange(this.#state, 0, open, CLOSED - this.#bytes.write(frame)) === open
  }

  /** Each end calls this for each frame that goes by the port. */
  notePosted(): void {
    this.#posted = (this.#posted + 1) % 2 ** 31
  }

  /** Holds the thread for a moment, and gives the frame that comes meanwhile. */
  wait(): string | undefined {
    const open = this.#posted
    Atomics.store(this.#state, 0, open)
    for (let look = 0; look < LOOKS && Atomics.load(this.#state, 0) === open; ) look++
    const found = Atomics.exchange(this.#state, 0, CLOSED)
    return found === open ? undefined : this.#bytes.toString('utf8', 0, CLOSED - found)
  }
}
