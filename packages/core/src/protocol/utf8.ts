const encoder = new TextEncoder()
const scratch = new Uint8Array(64 * 1024)

/** The size of a text in UTF-8. It allocates no buffer, which would cost more than the counting. */
export function byteLength(text: string): number {
  let bytes = 0
  for (let at = 0; at < text.length; ) {
    const { read, written } = encoder.encodeInto(text.slice(at), scratch)
    at += read
    bytes += written
  }
  return bytes
}
