import { createPooledDriver, type IsolateDriver, type PoolOptions } from '@errand/core/driver'

export interface QuickJSDriverOptions {
  /** How many threads or Web Workers share the ordinary load. By default one fewer than the cores, from 1 to 4. */
  poolSize?: number
  /**
   * `@errand/isolate-quickjs/quickjs.wasm`, compiled. A runtime with no threads needs it, since it compiles nothing as
   * it runs. Elsewhere the driver finds the file itself.
   */
  wasmModule?: WebAssembly.Module
}

export const IDENTITY = { name: 'quickjs', language: 'typescript', version: '0.32.0' }

export function checkModule(wasmModule: unknown): asserts wasmModule is WebAssembly.Module {
  if (wasmModule instanceof WebAssembly.Module) return
  throw new TypeError(
    "wasmModule must be a WebAssembly.Module. On an edge runtime: import wasmModule from '@errand/isolate-quickjs/quickjs.wasm', and call createQuickJSIsolateDriver({ wasmModule }).",
  )
}

export function createThreadedDriver(
  { poolSize, wasmModule }: QuickJSDriverOptions,
  cores: number,
  spawn: PoolOptions['spawn'],
): IsolateDriver {
  if (wasmModule !== undefined) checkModule(wasmModule)
  return createPooledDriver({ ...IDENTITY, size: poolSize ?? Math.min(4, Math.max(1, cores - 1)), spawn })
}
