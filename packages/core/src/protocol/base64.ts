import { apply, unbind } from './primordials.ts'

const Bytes = Uint8Array
const { fromCharCode } = String
const charCodeAt = unbind(String.prototype.charCodeAt)

/** Bytes as a string with one character for each, which is what `btoa` takes. */
function toBinary(bytes: Uint8Array): string {
  let binary = ''
  for (let at = 0; at < bytes.length; at += 8192) {
    const length = bytes.length - at < 8192 ? bytes.length - at : 8192
    binary += apply(fromCharCode, undefined, new Bytes(bytes.buffer, bytes.byteOffset + at, length))
  }
  return binary
}

function fromBinary(binary: string): Uint8Array {
  const bytes = new Bytes(binary.length)
  for (let at = 0; at < binary.length; at++) bytes[at] = charCodeAt(binary, at)
  return bytes
}

export interface Base64 {
  toBase64(bytes: Uint8Array): string
  fromBase64(text: string): Uint8Array
}

export const base64With = (atob: (text: string) => string, btoa: (binary: string) => string): Base64 => ({
  toBase64: (bytes) => btoa(toBinary(bytes)),
  fromBase64: (text) => fromBinary(atob(text)),
})
