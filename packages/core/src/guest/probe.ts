import { defineProperty } from '../protocol/primordials.ts'
import { unawaitedClosing } from './closing.ts'
import { nameCallee } from './errors.ts'
import { followAsync, followMethods, named } from './functions.ts'
import { awaited, followedClass } from './promises.ts'
import { Resources } from './resources.ts'
import { state } from './state.ts'

interface Throw {
  value: unknown
  offset: number
  /** The `throw` made the error, so it is the place to blame, and not the constructor that a stack trace begins in. */
  isNew: boolean
}

/** Where the script last threw and returned. Offsets are into the script once its types are gone. */
export const last: { throw?: Throw; return?: number } = { throw: undefined, return: undefined }

/** What a compiled script reports as it runs. */
export const probe = {
  async: followAsync,
  methods: followMethods,
  awaited,
  closing: unawaitedClosing,
  promise: (given: unknown): unknown => (state.isEarly ? given : followedClass(given)),
  named,
  Resources,
  caught: nameCallee,
  namespace(space: object, body: (space: object) => void): object {
    if (!state.isEarly) body(space)
    return space
  },
  member(space: object, name: string, get: () => unknown, set: (value: unknown) => void): void {
    defineProperty(space, name, { get, set, enumerable: true, configurable: true })
  },
  here: (): number => 0,
  threw<T>(offset: number, isNew: boolean, value: T): T {
    if (!last.throw || last.throw.value !== value) last.throw = { value, offset, isNew }
    return value
  },
  returned<T>(offset: number, value: T): T {
    last.return = offset
    return value
  },
}

/** A skill's offsets are not the script's. */
export const skillProbe: typeof probe = {
  ...probe,
  async: (target, _offset, name) => followAsync(target, undefined, name),
  threw: (_offset, _isNew, value) => value,
  returned: (_offset, value) => value,
}
