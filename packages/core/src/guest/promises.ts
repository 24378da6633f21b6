/** Stands in for each way to make a promise or to wait for one, so that `tasks.ts` hears of it. */
import { apply, construct, defineProperty, getPrototypeOf, list } from '../protocol/primordials.ts'
import {
  type Callee,
  follow,
  followSubclassed,
  inherits,
  label,
  markLosers,
  NativePromise,
  nativeThen,
  newTask,
  rejected,
  running,
  settled,
  type Task,
  taskOf,
  then,
  waitFor,
  withoutSpecies,
} from './tasks.ts'

// biome-ignore lint/suspicious/noExplicitAny: the bound of any function
export type Method = (...args: any[]) => any

const NativeProxy = Proxy
const nativeResolve = Promise.resolve
const promiseOf = nativeResolve.bind(Promise)
const { prototype } = Promise

/** Calls a function as part of a task. */
function within(task: Task, work: Method, self: unknown, args: unknown[]): unknown {
  const before = running.task
  running.task = task
  try {
    return apply(work, self, args)
  } finally {
    running.task = before
  }
}

function applyAsTask(this: { callee?: Callee }, target: Method, self: unknown, args: unknown[]): unknown {
  const task = newTask()
  task.callee = this.callee
  return follow(within(task, target, self, args), task)
}

/** Makes each call of a function that gives a promise a task. In all else the function stays what it was. */
export const followed = <F extends Method>(target: F, callee?: Callee): F =>
  new NativeProxy(target, { __proto__: null, apply: applyAsTask, callee } as ProxyHandler<F>)

/** The `new Promise` whose executor is running. */
let executing: Task | undefined

function constructAsTask(target: unknown, args: unknown[]): unknown {
  const task = newTask()
  const outer = executing
  executing = task
  try {
    return follow(within(task, construct, undefined, [target, args]), task)
  } finally {
    executing = outer
  }
}

function FollowedPromise(...args: unknown[]): unknown {
  return constructAsTask(NativePromise, args)
}

/** Stands in for `Promise` or a subclass of it after `new`. */
export function followedClass(given: unknown): unknown {
  if (given === NativePromise) return FollowedPromise
  if (!inherits(NativePromise, given as object)) return given
  return new NativeProxy(given as object, { __proto__: null, construct: constructAsTask } as ProxyHandler<object>)
}

/** Gives `await` the promise that it would have made itself, since one that it makes is never seen. */
export const awaited = (value: unknown): unknown =>
  typeof value === 'object' && value && getPrototypeOf(value) === prototype ? value : promiseOf(value)

/** The getter of `Promise.prototype.constructor`, which the language reads in every `await`, written or implied. */
function noteAwait(this: unknown): unknown {
  // With no constructor, `then` takes a shorter way to the same promise.
  if (running.isQuiet) return undefined
  const task = taskOf(this)
  const waiter = running.task
  const isFirst = task && !task.waiter && !task.hasSettled
  if (task) waitFor(task, waiter)
  if (isFirst) return NativePromise

  const resume = (): void => {
    running.task = waiter
  }
  try {
    then(this, resume, resume)
  } catch {
    // It inherits from the prototype, and is no promise.
  }
  return NativePromise
}

const handlerOf = (task: Task, handler: unknown): Method | undefined =>
  typeof handler === 'function' ? (value) => within(task, handler as Method, undefined, [value]) : undefined

const prototypeMethods = {
  then(onFulfilled?: Method, onRejected?: Method): unknown {
    if (running.isQuiet) return nativeThen(this, onFulfilled, onRejected)
    const task = newTask()
    if (task.owner === executing) {
      executing.rivals ??= list()
      executing.rivals[executing.rivals.length] = task
    }
    // A subclass's constructor may call this before `new` has ended.
    const source = taskOf(this) ?? followSubclassed(this)
    if (source) waitFor(source, task)
    return follow(then(this, handlerOf(task, onFulfilled), handlerOf(task, onRejected)), task)
  },
}

const { withResolvers: nativeWithResolvers } = Promise as unknown as Record<string, Method>

const statics = {
  resolve(this: unknown, value: unknown): unknown {
    const promise = this === NativePromise ? awaited(value) : apply(nativeResolve, this, [value])
    const mayReject = promise !== value && typeof value === 'object' && value && 'then' in value
    return mayReject ? follow(promise, newTask()) : promise
  },
  withResolvers(): unknown {
    const made = apply(nativeWithResolvers as Method, this, [])
    follow(made.promise, newTask())
    return made
  },
}

/** What a combinator takes for `Promise`. Its members are promises already, so `resolve` need only give them back. */
function Plain(executor: () => void): unknown {
  return new NativePromise(executor)
}
Plain.resolve = Object

/** Members that are still going when a combinator settles have lost. */
function combinator(combine: Method): Method {
  return function (this: unknown, values: Iterable<unknown>): unknown {
    const task = newTask()
    const members: unknown[] = []
    try {
      for (const value of values) members[members.length] = this === NativePromise ? awaited(value) : value
    } catch (error) {
      return NativePromise.reject(error)
    }

    const tasks = list<Task>()
    for (let index = 0; index < members.length; index++) {
      const member = taskOf(members[index])
      if (!member) continue
      waitFor(member, task)
      tasks[tasks.length] = member
    }
    let combined: object
    running.isQuiet = true
    try {
      combined = label(apply(combine, this === NativePromise ? Plain : this, [members]), task)
    } finally {
      running.isQuiet = false
    }
    withoutSpecies(combined, () =>
      then(
        combined,
        () => {
          markLosers(tasks)
          settled(task)
        },
        (error) => {
          markLosers(tasks)
          rejected(task, error)
        },
      ),
    )
    return combined
  }
}

export function followPromises(define: (owner: object, name: string, value: unknown) => void): void {
  const followAll = (owner: Record<string, Method>, names: string[]): void => {
    for (const name of names) if (owner[name]) define(owner, name, followed(owner[name]))
  }
  followAll(Promise as never, ['reject', 'try'])
  followAll(Array as never, ['fromAsync'])
  followAll(getPrototypeOf(async function* () {}).prototype, ['next', 'return', 'throw'])
  for (const name of ['all', 'allSettled', 'any', 'race'] as const) define(Promise, name, combinator(Promise[name]))
  define(Promise, 'resolve', statics.resolve)
  define(Promise, 'withResolvers', statics.withResolvers)
  define(prototype, 'then', prototypeMethods.then)
  defineProperty(prototype, 'constructor', {
    get: noteAwait,
    set(value) {
      define(this, 'constructor', value)
    },
  })
}
