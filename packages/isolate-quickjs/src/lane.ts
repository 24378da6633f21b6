import { compileAhead, createServices, type LaneEngine, type Poll, serveLane } from '@errand/core/engine'
import { createQuickJSEngine, type EngineOptions } from './engine.ts'

/** Runs QuickJS in this thread or Web Worker. Give the function that it returns each frame from the host. */
export function serveQuickJS(
  options: EngineOptions,
  send: (frame: string) => void,
  poll?: Poll,
): (frame: string) => void {
  const engine = createQuickJSEngine(options)
  const open: LaneEngine['open'] = (settings, log) => engine.open(settings, { log, serve: createServices(settings) })
  return serveLane({ warm: compileAhead, open }, send, poll)
}
