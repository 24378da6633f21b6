export type Awaitable<T> = T | PromiseLike<T>

const isPromise = <T>(value: Awaitable<T>): value is PromiseLike<T> =>
  typeof (value as PromiseLike<T> | undefined)?.then === 'function'

/**
 * Goes on with a value: at once, unless it is a promise. Most of a call's steps could wait and seldom do, and as async
 * functions they would cost more than their work.
 */
export const andThen = <T, U>(value: Awaitable<T>, next: (value: T) => Awaitable<U>): Awaitable<U> =>
  isPromise(value) ? value.then(next) : next(value)
