import { createCipheriv, createHash } from 'node:crypto'

/** The host's side of a script's conversation. */
export interface Channels {
  /** Sends a reply, and blocks until the next message. It throws if none will come. */
  turn(reply: string): string
  log(entry: string): void
}

/** The clock moves this far on each read, so that a busy wait ends, and ends alike on replay. */
const TICK_MS = 1 / 512

/** All that an interpreter can learn of the outside. Given the same seed and messages, it is the same every time. */
export class World {
  readonly channels: Channels
  /** The most that the memory may grow to, in bytes. */
  readonly maxBytes: number
  /** What the guest has yet to read of the latest message. */
  unread: Buffer
  /** The position in each open copy of the standard library. */
  readonly files = new Map<number, number>()
  /** The last of what C code wrote to its standard streams, which explains a crash. */
  diagnostics = ''
  readonly #keystream: ReturnType<typeof createCipheriv>
  #now = 0
  #origin = 0

  constructor(channels: Channels, given: { input: string; seed: unknown; maxBytes: number }) {
    this.channels = channels
    this.maxBytes = given.maxBytes
    this.unread = Buffer.from(given.input)
    const key = createHash('sha256').update(`${given.seed}`).digest()
    this.#keystream = createCipheriv('aes-256-ctr', key, Buffer.alloc(16))
  }

  /** The clock never goes back. */
  advanceTo(time: number): void {
    this.#origin ||= time
    if (time > this.#now) this.#now = time
  }

  /** Milliseconds since 1970. */
  now(): number {
    this.#now += TICK_MS
    return this.#now
  }

  /** Milliseconds since the script began. */
  elapsed(): number {
    return this.now() - this.#origin
  }

  fillRandom(bytes: Buffer): void {
    bytes.set(this.#keystream.update(bytes.fill(0)))
  }
}
