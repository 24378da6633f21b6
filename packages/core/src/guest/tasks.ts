/**
 * What the runtime knows of each promise that a script makes: what it was made for, what waits for it, and whether its
 * rejection was handled. Engines report none of this alike. Following a promise never changes the order in which a
 * script's own code runs, on which replay depends.
 */
import { getPrototypeOf, hasOwn, unbind } from '../protocol/primordials.ts'
import { nameCallee } from './errors.ts'

/** An async function, as an error names it. */
export interface Callee {
  name: string
  offset: number | undefined
}

/** The work behind one promise. Most tasks never get the optional fields, and are cheaper to make without them. */
export interface Task {
  /** The task whose code made this one. */
  owner: Task
  /** The first task to wait for this one. With none, nothing has handled it. */
  waiter: Task | undefined
  hasSettled: boolean
  others?: { task: Task; next: Task['others'] }
  callee?: Callee
  /** A combinator settled without it. */
  hasLost?: boolean
  /** Of a `new Promise`: the `then`s that its executor made. They have lost if a timer of its own settles it first. */
  rivals?: Task[]
  hasTimedOut?: boolean
}

/** The script's top level. It counts as settled, since tasks are judged only once it has ended. */
export const ROOT = { hasSettled: true } as Task

export const NativePromise = Promise
export const nativeThen = unbind(Promise.prototype.then)

const set = unbind(Map.prototype.set)
const remove = unbind(Map.prototype.delete)
const each = unbind(Map.prototype.forEach)

/** The task whose code is running, and whether the runtime itself is using promises, which handles nothing. */
export const running = { task: ROOT, isQuiet: false }

const dropped = new Map<Task, unknown>()

const TASK = Symbol('task')
type Labelled = { [TASK]?: Task }

export const taskOf = (promise: unknown): Task | undefined => (promise as Labelled | undefined)?.[TASK]

export const newTask = (): Task => ({ owner: running.task, waiter: undefined, hasSettled: false })

/** Ties a promise to its task. The caller says when it settles. */
export function label<P extends object>(promise: P, task: Task): P {
  ;(promise as Labelled)[TASK] = task
  return promise
}

export function markLosers(tasks: Task[]): void {
  for (let index = 0; index < tasks.length; index++) {
    const task = tasks[index] as Task
    if (!task.hasSettled) task.hasLost = true
  }
}

/** Call this just before the promise's first waiter goes on. */
export function settled(task: Task): void {
  task.hasSettled = true
  if (task.hasTimedOut) markLosers(task.rivals as Task[])
  // A long chain of settled tasks must not stay in memory.
  task.owner = ROOT
  if (task.others) task.others = undefined
  if (!task.waiter) return
  running.task = task.waiter
  task.waiter = ROOT
}

export function rejected(task: Task, error: unknown): void {
  nameCallee(error)
  if (!task.waiter) set(dropped, task, error)
  settled(task)
}

/** `then`, for the runtime's own use. */
export function then<T>(promise: unknown, onFulfilled?: (value: never) => T, onRejected?: (error: unknown) => T) {
  const { isQuiet } = running
  running.isQuiet = true
  try {
    return nativeThen(promise, onFulfilled as never, onRejected)
  } finally {
    running.isQuiet = isQuiet
  }
}

export function watch(promise: unknown, task: Task): void {
  then(
    promise,
    () => settled(task),
    (error) => rejected(task, error),
  )
}

/** Ties a new promise to its task, and watches it. */
export function follow<P>(promise: P, task: Task): P {
  if (getPrototypeOf(promise) === NativePromise.prototype) watch(label(promise as object, task), task)
  else followSubclassed(promise as object, task)
  return promise
}

export const inherits = unbind(Object.prototype.isPrototypeOf)

const isSubclassed = (value: object): boolean =>
  getPrototypeOf(value) !== NativePromise.prototype && inherits(NativePromise.prototype, value)

const { defineProperty, deleteProperty } = Reflect
const NO_SPECIES = { __proto__: null, value: undefined, configurable: true }

/** Hides the constructor of a script's own class of promise, which `then` would call. */
export function withoutSpecies(promise: object, work: () => void): void {
  const isHidden =
    isSubclassed(promise) && !hasOwn(promise, 'constructor') && defineProperty(promise, 'constructor', NO_SPECIES)
  try {
    work()
  } finally {
    if (isHidden) deleteProperty(promise, 'constructor')
  }
}

/** Follows a promise of a script's own class, if nothing does yet. */
export function followSubclassed(promise: object, given?: Task): Task | undefined {
  if (running.isQuiet || !isSubclassed(promise) || taskOf(promise)) return undefined
  const task = given ?? newTask()
  try {
    withoutSpecies(promise, () => watch(label(promise, task), task))
  } catch {
    // It is frozen, or it inherits from the prototype and is no promise.
  }
  return task
}

export function waitFor(task: Task, waiter: Task): void {
  if (task.hasSettled) remove(dropped, task)
  else if (task.waiter) task.others = { task: waiter, next: task.others }
  else task.waiter = waiter
}

/** The first rejection that nothing has handled. */
export function firstDropped(): { error: unknown } | undefined {
  let first: { error: unknown } | undefined
  each(dropped, (error) => {
    first ??= { error }
  })
  return first
}
