/**
 * Starting the guest runtime takes a quarter of the time to a first result, so the build does it, and threads load what
 * it left. A browser starts its own, which is quicker than downloading one.
 */
import { deserialize, serialize } from 'node:v8'
import { guestRuntime } from '@errand/core/engine'
import type { Snapshot } from './machine.ts'

export const writeSnapshot = (snapshot: Snapshot): Uint8Array => serialize({ guestRuntime, snapshot })

/** Gives nothing unless it holds the runtime of the core that is installed, which may be a later release. */
export function readSnapshot(file: Uint8Array): Snapshot | undefined {
  const stored: { guestRuntime: string; snapshot: Snapshot } = deserialize(file)
  return stored.guestRuntime === guestRuntime ? stored.snapshot : undefined
}
