import { apply, unbind } from './primordials.ts'

const Bytes = Uint8Array
const { fromCharCode } = String
const charCodeAt = unbind(String.prototype.charCodeAt)

/** Bytes as a string with one character for each, which is what `btoa` takes. */
export function toBinary(bytes: Uint8Array): string {
  let binary = ''
  for (let at = 0; at < bytes.length; at += 8192) {
    const length = bytes.length - at < 8192 ? bytes.length - at : 8192
    binary += apply(fromCharCode, undefined, new Bytes(bytes.buffer, bytes.byteOffset + at, length))
  }
  return binary
}

export function fromBinary(binary: string): Uint8Array {
  const bytes = new Bytes(binary.length)
  for (let at = 0; at < binary.length; at++) bytes[at] = charCodeAt(binary, at)
  return bytes
}
