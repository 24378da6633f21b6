const BLOCK = 256 * 1024
const STEP = 64

/** Comparing bytes with themselves, a little further on, is the quickest test that Node has. */
const isZero = (bytes: Uint8Array): boolean =>
  bytes.subarray(0, STEP).every((byte) => byte === 0) &&
  Buffer.compare(bytes.subarray(0, -STEP), bytes.subarray(STEP)) === 0

/** Zeroes bytes, of which most are zero already. Those are only read, which is quicker and leaves their pages unmapped. */
export function wipeSparingly(bytes: Uint8Array): void {
  for (let to = bytes.length, size = BLOCK / 8; to > 0; to -= size, size = Math.min(size * 2, BLOCK * 4)) {
    const block = bytes.subarray(Math.max(to - size, 0), to)
    if (!isZero(block)) block.fill(0)
  }
}
