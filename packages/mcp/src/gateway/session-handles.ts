import { createHmac, randomBytes } from 'node:crypto'

const PART_CHARS = 16

/**
 * Protocol 2026-07-28 has no connections over HTTP, so there a session is a handle that the model passes back. Handles
 * are signed, or two models that each made up "default" would share one.
 */
export function createSessionHandles(key: Uint8Array) {
  const sign = (id: string): string => id + createHmac('sha256', key).update(id).digest('hex').slice(0, PART_CHARS)
  return {
    mint: (): string => sign(randomBytes(PART_CHARS / 2).toString('hex')),
    isMinted: (handle: unknown): handle is string =>
      typeof handle === 'string' && handle === sign(handle.slice(0, PART_CHARS)),
  }
}
