import { createCodec } from './codec.ts'
import { fromTable, toTable } from './tables.ts'

/** The value rule on the host's side. */
export const { encode, decode, show } = createCodec({
  atob: (text) => atob(text),
  btoa: (binary) => btoa(binary),
  fromTable,
})

const encoder = new TextEncoder()
const scratch = new Uint8Array(64 * 1024)

/** In UTF-8. It allocates no buffer, which would cost more than the counting. */
export function byteLength(text: string): number {
  let bytes = 0
  for (let at = 0; at < text.length; ) {
    const { read, written } = encoder.encodeInto(text.slice(at), scratch)
    at += read
    bytes += written
  }
  return bytes
}

/** A tool's output as a payload that may hold tables, and its size as plain JSON. */
export function encodeOutput(output: unknown): { payload: string; bytes: number } {
  let spared = 0
  const payload = encode(output, 'output', (rows, plainCell) => {
    const table = toTable(rows, plainCell)
    // Each row would have had the keys. The table has them once, and a few brackets of its own.
    const header = table ? byteLength(JSON.stringify(table[0])) : 0
    if (table) spared += rows.length * (header + 1) - (header + 2 * table[0].length + 3)
    return table
  })
  return { payload, bytes: byteLength(jsonOfPayload(payload)) + spared }
}

export const jsonOfPayload = (payload: string): string => payload.split('\t', 1)[0] as string

/** The payload of a value from host code, which need not be data. What is not is described. */
export function payloadOf(value: unknown): string {
  try {
    return encode(value, 'input')
  } catch {
    return show(value)
  }
}
