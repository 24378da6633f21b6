/**
 * A large result is parsed only when the host first reads it. Parsing megabytes would hold the host's thread at a
 * script's will, and the model's view needs only the text.
 */
import { encode, jsonOfPayload } from '../protocol/host-values.ts'
import { readPayload } from './replies.ts'
import type { RunResult } from './result.ts'

const LARGE_CHARS = 256 * 1024

class Unread {
  readonly payload: string

  constructor(payload: string) {
    this.payload = payload
  }
}

const unread = new WeakMap<RunResult, string>()

/** Gives the value, or for a large one a stand-in that `deferResult` must replace. */
export const readResult = (payload: string): unknown =>
  payload.length > LARGE_CHARS ? new Unread(payload) : readPayload(payload)

export function deferResult(run: RunResult): RunResult {
  if (run.status !== 'completed' || !(run.result instanceof Unread)) return run
  let value: unknown
  const set = (given: unknown): void => {
    value = given
    unread.delete(run)
  }
  const get = (): unknown => {
    if (unread.has(run)) set(readPayload(unread.get(run) as string))
    return value
  }
  unread.set(run, run.result.payload)
  return Object.defineProperty(run, 'result', { get, set })
}

/** The JSON of a run's result, or nothing if it has none. */
export const jsonOfResult = (run: RunResult): string =>
  run.status === 'completed' ? jsonOfPayload(unread.get(run) ?? encode(run.result, 'result')) : ''
