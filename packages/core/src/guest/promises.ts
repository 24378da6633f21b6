/**
 * Follows two things that engines do not report alike: which failed calls nothing has handled, and which calls a
 * combinator left behind when it settled early.
 *
 * An error counts as handled once it reaches a `catch` block (the compiler adds a probe to each) or a rejection handler
 * of the script's own. Following the error, and not the promise, sees through any chain of async functions.
 */
import { apply, defineProperty, indexOf, table, unbind } from '../protocol/primordials.ts'
import { originOf } from './errors.ts'
import { nextRequestId } from './requests.ts'

export const NativePromise = Promise
export const then = unbind(Promise.prototype.then)
const promiseOf = Promise.resolve.bind(Promise)
const sourceOf = unbind(Function.prototype.toString)

const unhandled = table<unknown>()
let excusedBelow = 0

export function markUnhandled(error: unknown): void {
  const callId = originOf(error)?.callId
  if (callId !== undefined) unhandled[callId] = error
}

export function markHandled<E>(error: E): E {
  const callId = originOf(error)?.callId
  if (callId !== undefined) delete unhandled[callId]
  return error
}

export function firstUnhandled(): unknown {
  for (const callId in unhandled) return unhandled[callId]
  return undefined
}

export const isExcused = (id: number): boolean => id < excusedBelow

/** The engine's own resolving functions only pass an error on to another promise. */
const passesOn = (handler: () => unknown): boolean =>
  handler.name === '' && indexOf(sourceOf(handler), '[native code]') >= 0

function replace(owner: object, name: string, value: unknown): void {
  defineProperty(owner, name, { value, writable: true, configurable: true })
}

function watchCombinator(name: 'all' | 'allSettled' | 'any' | 'race'): void {
  const combine = Promise[name]
  replace(Promise, name, function (this: unknown, values: Iterable<unknown>) {
    const members: unknown[] = []
    try {
      for (const value of values) members[members.length] = promiseOf(value)
    } catch (error) {
      return NativePromise.reject(error)
    }

    let unsettled = members.length
    const fulfilled = (): number => unsettled--
    const rejected = (error: unknown): void => {
      markHandled(error)
      unsettled--
    }
    for (let index = 0; index < members.length; index++) then(members[index], fulfilled, rejected)
    const excuse = (): void => {
      if (unsettled > 0) excusedBelow = nextRequestId()
    }

    const combined = apply(combine, this, [members])
    then(combined, excuse, (error) => {
      markUnhandled(error)
      excuse()
    })
    return combined
  })
}

export function watchPromises(): void {
  replace(
    Promise.prototype,
    'then',
    function (this: unknown, onFulfilled?: never, onRejected?: (e?: unknown) => unknown) {
      if (typeof onRejected !== 'function') return then(this, onFulfilled)
      return then(this, onFulfilled, (error) =>
        onRejected(originOf(error) && !passesOn(onRejected) ? markHandled(error) : error),
      )
    },
  )
  for (const name of ['all', 'allSettled', 'any', 'race'] as const) watchCombinator(name)
}
