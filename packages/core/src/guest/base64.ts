import { type Base64, base64With } from '../protocol/base64.ts'
import type { GuestEngine } from '../protocol/engine.ts'
import { getPrototypeOf, unbind } from '../protocol/primordials.ts'
import { engine, serve } from './engine.ts'

const Bytes = Uint8Array
const bufferOf = unbind(
  Reflect.getOwnPropertyDescriptor(getPrototypeOf(Bytes.prototype), 'buffer')?.get as () => ArrayBuffer,
)

export const atob = (text: string): string => serve('atob', `${text}`)
export const btoa = (binary: string): string => serve('btoa', `${binary}`)

const lent = ({ encode, decode }: NonNullable<GuestEngine['base64']>): Base64 => ({
  toBase64: (bytes) => encode(bufferOf(new Bytes(bytes))),
  fromBase64: (text) => new Bytes(decode(text)),
})

export const { toBase64, fromBase64 } = engine.base64 ? lent(engine.base64) : base64With(atob, btoa)
