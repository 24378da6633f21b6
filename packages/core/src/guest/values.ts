import { createCodec } from '../protocol/codec.ts'
import { fromBase64, toBase64 } from './base64.ts'
import { buildRows } from './tables.ts'

/** The value rule on the guest's side. */
export const { encode, decode, show } = createCodec({ toBase64, fromBase64, fromTable: buildRows })
