import { createServices, serveLane } from '@errand/core/engine'
import { createQuickJSEngine } from './engine.ts'
import type { Snapshot } from './machine.ts'

/** Runs QuickJS in this thread or Web Worker. Give the function that it returns each frame from the host. */
export function serveQuickJS(
  module: WebAssembly.Module,
  maxMachines: number,
  send: (frame: string) => void,
  fresh?: Snapshot,
): (frame: string) => void {
  const engine = createQuickJSEngine(module, maxMachines, fresh)
  return serveLane({ open: (settings, log) => engine.open(settings, { log, serve: createServices(settings) }) }, send)
}
