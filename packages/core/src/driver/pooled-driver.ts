import type { LaneListener, LaneTransport } from './lane.ts'
import type { PoolSettings } from './placement.ts'
import { Pool } from './pool.ts'
import type { IsolateDriver } from './seam.ts'

export interface PoolOptions
  extends Pick<IsolateDriver, 'name' | 'language' | 'version' | 'dialect'>,
    Partial<PoolSettings> {
  size: number
  /** Starts a lane. Pass each of its messages to `onFrame`, and call `onExit` with a `SandboxStopped` if it dies. */
  spawn(listener: LaneListener): LaneTransport
}

/**
 * A driver whose sandboxes share a few lanes: threads or processes that start when needed, and end when idle.
 * To bound their memory, pass `maxMemoryMb`, and give each of the engine's sandboxes a `megabytes()`.
 */
export function createPooledDriver(options: PoolOptions): IsolateDriver {
  const {
    size,
    sandboxesPerLane = Infinity,
    cores = 1,
    isLoaded = () => false,
    maxMemoryMb = Infinity,
    spawn,
    ...identity
  } = options
  if (!Number.isInteger(size) || size < 1) throw new TypeError(`poolSize must be a positive integer, not ${size}.`)
  if (typeof maxMemoryMb !== 'number' || !(maxMemoryMb > 0)) {
    throw new TypeError(`maxMemoryMb must be a positive number, not ${maxMemoryMb}.`)
  }
  const pool = new Pool({ size, sandboxesPerLane, cores, isLoaded, maxMemoryMb }, spawn)
  return {
    ...identity,
    warm: (source) => pool.warm(source),
    open: (each) => pool.open(each),
    dispose: () => pool.dispose(),
  }
}
