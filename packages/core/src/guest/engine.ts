import type { GuestEngine } from '../protocol/engine.ts'
import { hasOwn, parse, stringify } from '../protocol/primordials.ts'

/** The build wraps each guest bundle in a function, of which this is the parameter. */
declare const driverEngine: GuestEngine

export const engine: GuestEngine = driverEngine

const failures: Record<string, ErrorConstructor> = { RangeError, TypeError, SyntaxError }
const PlainError = Error

/** Calls a service beside the engine. What the service throws is thrown here. */
export function serve<T>(name: string, ...args: unknown[]): T {
  let json = ''
  for (let index = 0; index < args.length; index++) json += `${index ? ',' : ''}${stringify(args[index]) ?? 'null'}`
  const answer = parse(engine.serve(name, `[${json}]`))
  if (!hasOwn(answer, 'error')) return answer.value
  const error = new (failures[answer.error.name] ?? PlainError)(answer.error.message)
  error.name = answer.error.name
  throw error
}
