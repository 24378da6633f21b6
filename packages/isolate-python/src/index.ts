import { existsSync } from 'node:fs'
import { type IsolateDriver, shippedFile } from '@errand/core/driver'
import { dialect } from './dialect/dialect.ts'
import { createPool } from './threads/pool.ts'

export interface PythonDriverOptions {
  /** How many scripts run at once, 16 by default. Each holds a thread, even while it waits, and further ones queue. */
  poolSize?: number
}

/** Runs Python scripts on CPython, compiled to WebAssembly, in worker threads that start when they are first needed. */
export function createPythonIsolateDriver({ poolSize = 16 }: PythonDriverOptions = {}): IsolateDriver {
  if (!Number.isInteger(poolSize) || poolSize < 1) {
    throw new TypeError(`poolSize must be a positive integer, not ${poolSize}.`)
  }
  const file = import.meta.url && new URL('./errand-python.js', import.meta.url)
  const pool = createPool(shippedFile('@errand/isolate-python', file, existsSync), poolSize)
  return { name: 'python', language: 'python', version: '314.0.8', dialect, ...pool }
}
