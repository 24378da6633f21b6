import { createContext, runInContext } from 'node:vm'
import { type MessagePort, parentPort } from 'node:worker_threads'
import { createServices, type GuestStep, guestRuntime, type LaneEngine, serveLane } from '@errand/core/engine'

const engine: LaneEngine = {
  open(settings, log) {
    // In this mode the context has promise jobs of its own, which run whenever something is evaluated in it.
    const context = createContext({}, { microtaskMode: 'afterEvaluate' })
    const evaluate = (code: string, filename: string): unknown => runInContext(code, context, { filename })
    const step: GuestStep = runInContext(guestRuntime, context)({ log, serve: createServices(settings), evaluate })
    return {
      turn(message) {
        for (let reply = step(message); ; reply = step()) {
          if (reply !== undefined) return reply
          runInContext('', context)
        }
      },
      close() {},
    }
  },
}

// The guest runtime judges a script's rejections.
process.on('unhandledRejection', () => {})

const port = parentPort as MessagePort
port.on(
  'message',
  serveLane(engine, (frame) => port.postMessage(frame)),
)
