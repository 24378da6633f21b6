/** Reads and writes an instance's memory as C lays it out. Growth detaches views, so none is kept. */
export class Memory {
  readonly #source: () => WebAssembly.Memory

  /** @param source Imports are made before the instance that has the memory, so it is asked for late. */
  constructor(source: () => WebAssembly.Memory) {
    this.#source = source
  }

  get size(): number {
    return this.#source().buffer.byteLength
  }

  get view(): DataView {
    return new DataView(this.#source().buffer)
  }

  bytes(address = 0, length?: number): Buffer {
    return Buffer.from(this.#source().buffer, address, length)
  }

  growTo(size: number): void {
    if (size > this.size) this.#source().grow(Math.ceil((size - this.size) / PAGE))
  }

  readInt(address: number): number {
    return this.view.getInt32(address, true)
  }

  /** Writes 32-bit integers one after another, and gives 0, which is how a system call says that it worked. */
  writeInts(address: number, ...values: number[]): 0 {
    const { view } = this
    for (const [index, value] of values.entries()) view.setInt32(address + 4 * index, value, true)
    return 0
  }

  writeLong(address: number, value: bigint): 0 {
    this.view.setBigInt64(address, value, true)
    return 0
  }

  /** Whether the C string at an address is this text. */
  holds(address: number, text: string): boolean {
    return this.bytes(address).toString('latin1', 0, text.length + 1) === `${text}\0`
  }

  /** Writes a C string, and gives its size. */
  writeString(address: number, text: string): number {
    return this.bytes(address).write(`${text}\0`)
  }
}

export const PAGE = 64 * 1024
