/** Frames on a byte stream: each is its length in four bytes, then its text as UTF-8. */
const HEADER = 4

export function toBytes(frame: string): Buffer {
  const length = Buffer.byteLength(frame)
  const bytes = Buffer.allocUnsafe(HEADER + length)
  bytes.writeUInt32LE(length)
  bytes.write(frame, HEADER)
  return bytes
}

/** Gives a listener for a stream's chunks. */
export function createFrameReader(onFrame: (frame: string) => void): (chunk: Buffer) => void {
  let chunks: Buffer[] = []
  let buffered = 0
  let needed = HEADER
  return (chunk) => {
    chunks.push(chunk)
    buffered += chunk.length
    if (buffered < needed) return

    const bytes = chunks.length === 1 ? chunk : Buffer.concat(chunks)
    let at = 0
    for (;;) {
      needed = HEADER + (bytes.length - at >= HEADER ? bytes.readUInt32LE(at) : 0)
      if (bytes.length - at < needed) break
      onFrame(bytes.toString('utf8', at + HEADER, at + needed))
      at += needed
    }
    buffered = bytes.length - at
    chunks = buffered ? [bytes.subarray(at)] : []
  }
}
