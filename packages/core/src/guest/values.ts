import { createCodec } from '../protocol/codec.ts'
import { serve } from './engine.ts'
import { buildRows } from './tables.ts'

export const atob = (text: string): string => serve('atob', `${text}`)
export const btoa = (binary: string): string => serve('btoa', `${binary}`)

/** The value rule on the guest's side. */
export const { encode, decode, show } = createCodec({ atob, btoa, fromTable: buildRows })
