import { createCodec } from './codec.ts'
import { fromBase64, toBase64 } from './host-base64.ts'
import { fromTable } from './tables.ts'
import { tabulate } from './tabulate.ts'
import { byteLength } from './utf8.ts'

/** The value rule on the host's side. */
export const { encode, decode, show } = createCodec({
  toBase64,
  fromBase64,
  fromTable: (table) => fromTable(table, fromBase64),
})

/** A tool's output as a payload that may hold tables, and the size that it would have without them. */
export function encodeOutput(output: unknown): { payload: string; chars: number; bytes: number } {
  let chars = 0
  let bytes = 0
  const payload = encode(output, 'output', (rows, plainCell) => {
    const made = tabulate(rows, plainCell)
    chars += made?.spared((text) => text.length) ?? 0
    bytes += made?.spared(byteLength) ?? 0
    return made?.table
  })
  const json = jsonOfPayload(payload)
  return { payload, chars: chars + json.length, bytes: bytes + byteLength(json) }
}

export function jsonOfPayload(payload: string): string {
  const tab = payload.indexOf('\t')
  return tab < 0 ? payload : payload.slice(0, tab)
}

/** The payload of a value from host code, which need not be data. What is not is described. */
export function payloadOf(value: unknown): string {
  try {
    return encode(value, 'input')
  } catch {
    return show(value)
  }
}
