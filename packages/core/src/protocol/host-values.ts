import { createCodec } from './values.ts'

/** The value rule on the host's side. */
export const { encode, decode, show } = createCodec({ atob: (text) => atob(text), btoa: (binary) => btoa(binary) })

const encoder = new TextEncoder()

export const byteLength = (text: string): number => encoder.encode(text).length
