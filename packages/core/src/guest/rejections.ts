/**
 * Follows which errors nothing has handled, since engines do not report that alike.
 *
 * An error is loose once it rejects a call, leaves an async function or leaves a `then` callback. It is handled once it
 * reaches a `catch` block or a rejection handler of the script's own. The compiler adds the probes for this. Following
 * the error, and not the promise, sees through any chain of promises.
 */
import { indexOf, unbind } from '../protocol/primordials.ts'

export const NativePromise = Promise
export const then = unbind(Promise.prototype.then)

const sourceOf = unbind(Function.prototype.toString)
const add = unbind(Set.prototype.add)
const remove = unbind(Set.prototype.delete)
const each = unbind(Set.prototype.forEach)

const loose = new Set<unknown>()

export function markLoose<E>(error: E): E {
  add(loose, error)
  return error
}

export function markHandled<E>(error: E): E {
  remove(loose, error)
  return error
}

export function firstLoose(): { error: unknown } | undefined {
  let first: { error: unknown } | undefined
  each(loose, (error) => {
    first ??= { error }
  })
  return first
}

type Handler = (value: unknown) => unknown

const isEngines = (handler: unknown): boolean =>
  typeof handler === 'function' && handler.name === '' && indexOf(sourceOf(handler), '[native code]') >= 0

function watched(handler: Handler, value: unknown): unknown {
  try {
    return handler(value)
  } catch (error) {
    throw markLoose(error)
  }
}

/** Stands in for `Promise.prototype.then`. */
export function watchedThen(this: unknown, onFulfilled?: Handler, onRejected?: Handler): Promise<unknown> {
  const fulfilled = typeof onFulfilled === 'function' ? (value: unknown) => watched(onFulfilled, value) : undefined
  if (typeof onRejected !== 'function') return then(this, fulfilled)
  return then(this, fulfilled, (error) => {
    // A pair of the engine's own resolving functions only passes the error on to another promise.
    const passesOn = onFulfilled !== onRejected && isEngines(onRejected) && isEngines(onFulfilled)
    return watched(onRejected, passesOn ? error : markHandled(error))
  })
}
