import type { ErrorName, GuestCode, GuestError } from '../protocol/messages.ts'
import { defineProperty, getPrototypeOf, keys, table, unbind } from '../protocol/primordials.ts'
import { serve } from './engine.ts'
import { state } from './state.ts'

/** What the runtime knows of an error, out of the script's reach. */
interface Origin {
  /** How the run ends if nothing catches the error. */
  code: GuestCode
  /** An error that was made where the script made the call. */
  site?: Error
}

const origins = new WeakMap<object, Origin>()
const getOrigin = unbind(WeakMap.prototype.get)
const setOrigin = unbind(WeakMap.prototype.set)

export const originOf = (error: unknown): Origin | undefined => getOrigin(origins, error as object)

export function withOrigin<E extends object>(error: E, origin: Origin): E {
  setOrigin(origins, error, origin)
  return error
}

const BaseError = Error
const errorClasses = table<new (message?: string) => Error>()

/** Each is made when it is first needed, since a class takes V8 a while in every new context. */
export function errorClassOf(name: ErrorName): new (message?: string) => Error {
  if (errorClasses[name]) return errorClasses[name]
  const errorClass = class extends BaseError {
    // The implicit constructor spreads its arguments, through a patchable iterator
    constructor(message?: string, options?: ErrorOptions) {
      super(message, options)
    }
  }
  defineProperty(errorClass, 'name', { __proto__: null, value: name } as PropertyDescriptor)
  const named = { __proto__: null, value: name, writable: true, configurable: true }
  defineProperty(errorClass.prototype, 'name', named)
  errorClasses[name] = errorClass
  return errorClass
}

export function makeError(name: ErrorName, message: string, details: GuestError['details'] = {}): Error {
  const error = new (errorClassOf(name))(message) as Error & Record<string, unknown>
  const names = keys(details)
  for (let index = 0; index < names.length; index++) error[names[index] as string] = details[names[index] as string]
  return error
}

const typeErrorPrototype = TypeError.prototype
/** By stack, since each answer takes a parse of the script. */
const calleeMessages = table<string>()

/** QuickJS says "not a function", and not what. Call this before a script or the host can read an error. */
export function nameCallee(thrown: unknown): void {
  if (state.isEarly || !thrown || getPrototypeOf(thrown) !== typeErrorPrototype) return
  const error = thrown as Error
  if (error.message !== 'not a function') return
  const stack = `${error.stack}`
  calleeMessages[stack] ??= serve<string | null>('notCallable', stack) ?? error.message
  error.message = calleeMessages[stack]
}

const Range = RangeError

/** The error for a limit that the guest checks, to spare the host the work of refusing. */
export function overLimit(what: string, name: string, limit: number): Error {
  return withOrigin(new Range(`${what} is over the limit (limits.${name} is ${limit}).`), { code: 'LIMIT_EXCEEDED' })
}
