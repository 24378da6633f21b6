import type { ModelView } from '@errand/core'
import { sum } from '../sum.ts'
import type { Exchange, Mode, Telemetry, Turn } from './record.ts'

const isScript = ({ tool }: Exchange): boolean => tool === 'execute_typescript'

/** A call that never got to run is a compile failure in either mode. An outage that the task planned is no failure. */
function endOf(exchange: Exchange): 'ok' | 'compile' | 'runtime' | undefined {
  if (exchange.failure)
    return ({ invalid: 'compile', thrown: 'runtime', outage: undefined } as const)[exchange.failure.kind]
  const view = exchange.output as ModelView | undefined
  if (!view) return undefined
  if (!isScript(exchange) || view.success) return 'ok'
  return view.error?.code === 'SYNTAX_ERROR' || view.error?.code === 'TYPE_ERROR' ? 'compile' : 'runtime'
}

/** Each look at the tables after the first, and each `describe_sdk` call that told the model what it had been told. */
function countRedundantChecks(exchanges: Exchange[], shopCalls: string[]): number {
  const answers = [
    ...shopCalls.filter((name) => name === 'getSchemaInfo'),
    ...exchanges.filter(({ tool, output }) => tool === 'describe_sdk' && output).map(({ output }) => output),
  ]
  return answers.length - new Set(answers).size
}

export function tokensOf(turns: Turn[]): Telemetry['tokens'] {
  const known = turns.flatMap(({ usage }) => usage ?? [])
  if (!turns.length || known.length < turns.length) return null
  const [input, output] = [sum(known.map((each) => each.input)), sum(known.map((each) => each.output))]
  return { input, output, total: input + output }
}

type Counts = Omit<Telemetry, 'timeToFirstTokenMs' | 'wallMs' | 'tokens' | 'firstTry'>

export function countsOf(mode: Mode, turns: Turn[], shopCalls: string[]): Counts {
  const exchanges = turns.flatMap((turn) => turn.exchanges)
  const scripts = mode === 'code' ? exchanges.filter(isScript) : []
  // The rating divides failures by scripts, so in code mode only scripts can fail.
  const ends = (mode === 'code' ? scripts : exchanges).map(endOf)
  return {
    turns: turns.length,
    toolCalls: exchanges.length,
    shopCalls: shopCalls.length,
    executeCalls: scripts.length,
    successfulExecuteCalls: scripts.filter((script) => endOf(script) === 'ok').length,
    compileFailures: ends.filter((end) => end === 'compile').length,
    runtimeFailures: ends.filter((end) => end === 'runtime').length,
    redundantSchemaChecks: countRedundantChecks(exchanges, shopCalls),
  }
}

/** Whether any call failed by the model's doing, a call to a tool that it was not given included. */
export const stumbled = (turns: Turn[]): boolean =>
  turns.some(({ exchanges }) => exchanges.map(endOf).some((end) => end === 'compile' || end === 'runtime'))
