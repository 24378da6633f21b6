import { markHandled, markLoose } from './rejections.ts'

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
  caught: markHandled,
  escaped: markLoose,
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
  threw: (_offset, _isNew, value) => value,
  returned: (_offset, value) => value,
}
