/** Follows which calls `Promise.race`, `any` or `all` left behind by settling early. Those do not fail the run. */
import { apply, table } from '../protocol/primordials.ts'
import { markHandled, markLoose, NativePromise, then } from './rejections.ts'
import { nextRequestId } from './requests.ts'

export const COMBINATORS = ['all', 'allSettled', 'any', 'race'] as const

const promiseOf = Promise.resolve.bind(Promise)

let excusedBelow = 0
const excusedLater = table<true>()
/** How many members of combinators that have settled are still going. */
let losers = 0
/** The first id of what has been asked for since an excused request settled. */
let loserAskedFrom: number | undefined

export const isExcused = (id: number): boolean => id < excusedBelow || id in excusedLater

/** Call this before each step, with the id of the request that it settles. What a loser goes on to ask for is excused too. */
export function followLosers(settling?: number): void {
  if (loserAskedFrom && losers > 0) for (let id = loserAskedFrom; id < nextRequestId(); id++) excusedLater[id] = true
  loserAskedFrom = settling !== undefined && isExcused(settling) ? nextRequestId() : undefined
}

/** Gives what stands in for one of the combinators. */
export function watchCombinator(combine: (members: unknown[]) => Promise<unknown>) {
  return function (this: unknown, values: Iterable<unknown>): Promise<unknown> {
    const members: unknown[] = []
    try {
      for (const value of values) members[members.length] = promiseOf(value)
    } catch (error) {
      return NativePromise.reject(error)
    }

    let unsettled = members.length
    let hasSettled = false
    const memberSettled = (): void => {
      unsettled--
      if (hasSettled) losers--
    }
    const memberRejected = (error: unknown): void => {
      markHandled(error)
      memberSettled()
    }
    for (let index = 0; index < members.length; index++) then(members[index], memberSettled, memberRejected)

    const settled = (): void => {
      hasSettled = true
      losers += unsettled
      if (unsettled > 0) excusedBelow = nextRequestId()
    }
    const combined = apply(combine, this, [members])
    then(combined, settled, (error) => {
      markLoose(error)
      settled()
    })
    return combined
  }
}
