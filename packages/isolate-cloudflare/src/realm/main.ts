/**
 * The main module of each Dynamic Worker. A script shares this realm and may patch its built-ins, so what runs after
 * start-up uses plain syntax and what was taken before. No code of the script's runs until its first turn.
 */
import { WorkerEntrypoint } from 'cloudflare:workers'
import type { GuestEngine, GuestStep } from '@errand/core/engine'
import { makeScopeBare } from './bare-scope.ts'
import type { Realm } from './contract.ts'
import program from './program.json'

declare const scheduler: { wait(ms: number): Promise<void> }

// biome-ignore lint/security/noGlobalEval: a module is strict and has imports, and a script must be neither
const evaluateGlobally = globalThis.eval
const evaluate = (code: string, filename: string): unknown => evaluateGlobally(`${code}\n//# sourceURL=${filename}`)

const answers: Record<string, string> = Object.create(null)
const evaluations: Record<string, () => unknown> = Object.create(null)
for (const { service, request, answer, filename } of program.prepared) {
  answers[service + request] = answer
  const { value } = JSON.parse(answer)
  const code = value.code ?? value
  if (typeof code !== 'string') continue
  try {
    const evaluated = evaluate(code, filename)
    evaluations[code] = () => evaluated
  } catch (error) {
    evaluations[code] = () => {
      throw error
    }
  }
}

const serveWeb = (evaluate(program.webServices, 'errand-services.js') as () => GuestEngine['serve'])()
const startRuntime = evaluate(program.runtime, 'errand-runtime.js') as (engine: GuestEngine) => GuestStep
const wait = scheduler.wait.bind(scheduler)
const failed = new Error('The guest runtime failed.')
let logs = ''
let toLocate = ''

makeScopeBare()
const step = startRuntime({
  log(text) {
    logs += `${text}\n`
  },
  serve(name, request) {
    if (name !== 'locate') return answers[name + request] ?? serveWeb(name, request)
    toLocate = request
    return '{"value":null}'
  },
  evaluate: (code) => (evaluations[code] as () => unknown)(),
})

function takeLogs(): string {
  const taken = `${logs}\n`
  logs = ''
  return taken
}

async function turn(message: string): Promise<string> {
  try {
    let reply = step(message)
    while (reply === undefined) {
      await wait(0)
      reply = step()
    }
    return `${takeLogs()}${toLocate}\n${reply}`
  } catch {
    // The driver reads why a Worker stopped from its error, so that must never be one that a script made.
    throw failed
  }
}

export default class extends WorkerEntrypoint implements Realm {
  open(): typeof turn {
    return turn
  }

  takeLogs(): string {
    return takeLogs()
  }
}
