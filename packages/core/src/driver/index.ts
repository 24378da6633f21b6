/** What the host side of a driver is written with. */
export type { Dialect } from '../prompt/dialect.ts'
export { noteOf, oneLine } from '../prompt/notes.ts'
export { readSchema } from '../tools/read-schema.ts'
export { admitsNothing, conjuncts, reachable, type SchemaNode } from '../tools/schema-node.ts'
export type { LaneListener, LaneTransport } from './lane.ts'
export { createPooledDriver, type PoolOptions } from './pool.ts'
export {
  type IsolateDriver,
  type Sandbox,
  type SandboxOptions,
  type SandboxSettings,
  SandboxStopped,
  type StopReason,
} from './seam.ts'
export { shippedFile } from './shipped-file.ts'
