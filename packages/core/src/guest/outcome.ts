import type { GuestCode, GuestFailure, Position } from '../protocol/messages.ts'
import { indexOf, stringify } from '../protocol/primordials.ts'
import { SerializationError } from '../protocol/values.ts'
import { serve } from './engine.ts'
import { originOf, overLimit, withOrigin } from './errors.ts'
import { flushLogTail } from './output.ts'
import { firstUnhandled, isExcused, markHandled } from './promises.ts'
import { isWaiting, pending } from './requests.ts'
import { state } from './state.ts'
import { encode, show } from './values.ts'

const MAX_MESSAGE_CHARS = 100_000

let ending: { threw: boolean; value: unknown } | undefined
let lastThrow: { value: unknown; offset: number } | undefined
let lastReturn: number | undefined

/** What a compiled script reports as it runs. Offsets are into the script once its types are gone. */
export const probe = {
  caught: markHandled,
  threw<T>(offset: number, value: T): T {
    if (!lastThrow || lastThrow.value !== value) lastThrow = { value, offset }
    return value
  },
  returned<T>(offset: number, value: T): T {
    lastReturn = offset
    return value
  },
}

/** A skill's offsets are not the script's. */
export const skillProbe = { caught: markHandled, threw: second, returned: second }

function second<T>(_offset: number, value: T): T {
  return value
}

export const hasEnded = (): boolean => ending !== undefined

export function succeed(returned: unknown): void {
  ending ??= { threw: false, value: returned }
}

export function fail(thrown: unknown): void {
  ending ??= { threw: true, value: thrown }
}

let refusal: GuestFailure | undefined

/** Ends the run before it starts. */
export function refuse(failure: GuestFailure): void {
  refusal = failure
  fail(failure)
}

/** Encodes a value that is about to leave the guest, within a limit. */
export function encodeWithin(value: unknown, root: string, limit: 'maxInputChars' | 'maxResultChars'): string {
  let payload: string
  try {
    payload = encode(value, root)
  } catch (error) {
    throw error instanceof SerializationError ? withOrigin(error, { code: 'SERIALIZATION_ERROR' }) : error
  }
  if (payload.length <= state.limits[limit]) return payload
  throw overLimit(`The ${root}, of ${payload.length} characters,`, limit, state.limits[limit])
}

function failLine(code: GuestCode, name: string, message: string, at: Partial<Position> | null): string {
  const text = message.length > MAX_MESSAGE_CHARS ? `${message.slice(0, MAX_MESSAGE_CHARS)}…` : message
  const place = at?.line ? `,"line":${+at.line},"column":${+(at.column as number)}` : ''
  return `fail\t{"code":"${code}","name":${stringify(name)},"message":${stringify(text)}${place}}`
}

/** V8 refuses a buffer with an ordinary error, raised in the native constructor, and lets the script go on. */
function isRefusedBuffer(error: Partial<Error>, stack: string): boolean {
  return error.message === 'Array buffer allocation failed' && indexOf(stack, 'failed\n    at new ArrayBuffer (') > 0
}

function describeThrown(thrown: unknown, fallbackOffset?: number): string {
  const origin = originOf(thrown)
  const offset = lastThrow && lastThrow.value === thrown ? lastThrow.offset : fallbackOffset
  try {
    const error: Partial<Error> = typeof thrown === 'object' && thrown ? thrown : {}
    const stack = `${(origin?.site ?? error).stack}`
    const isError = typeof error.message === 'string'
    const message = isError ? `${error.message}` : typeof thrown === 'string' ? thrown : show(thrown) || 'undefined'
    const code = origin?.code ?? (isRefusedBuffer(error, stack) ? 'MEMORY_LIMIT' : 'SCRIPT_ERROR')
    return failLine(code, isError ? `${error.name ?? 'Error'}` : 'Error', message, serve('locate', stack, offset))
  } catch {
    return failLine('SCRIPT_ERROR', 'Error', 'The script threw a value that cannot be read.', null)
  }
}

function describeDetached(): string | undefined {
  for (const id in pending) {
    const call = pending[id]?.call
    if (!call || isExcused(+id)) continue
    const message =
      `The script ended before its call to ${call.name} did. Put await before every tool call. ` +
      'For a list, use await Promise.all(items.map(…)): forEach does not wait.'
    return failLine('DETACHED_CALL', 'DetachedCall', message, serve('locate', `${call.site.stack}`))
  }
  return undefined
}

function describeReturned(returned: unknown): string {
  let payload: string
  try {
    payload = encodeWithin(returned, 'result', 'maxResultChars')
  } catch (error) {
    return describeThrown(error, lastReturn)
  }
  const unhandled = firstUnhandled()
  if (unhandled) return describeThrown(unhandled)
  return describeDetached() ?? `return\t${payload}`
}

/** The line that ends the run, or nothing while it goes on. */
export function lastLine(): string {
  // A script that can go no further because it dropped a failed call is better told of that call than of a stall.
  if (!ending && !isWaiting() && firstUnhandled()) fail(firstUnhandled())
  if (!ending && isWaiting()) return ''

  let line = ''
  if (refusal) line = failLine(refusal.code, refusal.name, refusal.message, refusal)
  else if (ending) line = ending.threw ? describeThrown(ending.value) : describeReturned(ending.value)
  flushLogTail()
  return line
}
