/**
 * The built-ins that the bridge relies on, taken before any script can patch them. Code that runs in the guest uses
 * these and plain syntax alone: no method look-up on a string or array, no iteration, no spread.
 */

// biome-ignore lint/suspicious/noExplicitAny: the bound of any function
type Method = (...args: any[]) => unknown

/** Turns a method into a function whose first argument is the receiver. */
export function unbind<M extends Method>(method: M): (self: unknown, ...args: Parameters<M>) => ReturnType<M> {
  return Function.prototype.call.bind(method)
}

export const { parse, stringify } = JSON
export const { create, defineProperty, getPrototypeOf, hasOwn, keys, setPrototypeOf } = Object
export const { apply, construct } = Reflect
export const { isArray } = Array
export const indexOf = unbind(String.prototype.indexOf)
export const slice = unbind(String.prototype.slice)

/** A dictionary that inherits nothing. */
export const table = <V>(): Record<string | number, V> => create(null)

/** An array that inherits nothing. It has a length and indexes, and no methods. */
export const list = <V>(): V[] => setPrototypeOf([], null)
