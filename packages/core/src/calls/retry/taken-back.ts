/**
 * A retry's new write really comes after all the writes of the failed run, wherever it stands in the script. If it stands
 * between two, it may rest on the first (its ground), which the second (the taker) took back: reserve, charge, release.
 * Nothing says what a write does, so that is assumed, unless one of the two is plainly for another item of a loop.
 */
import type { Call } from '../../log/call.ts'
import { Gaps } from './gaps.ts'
import { type Placed, type Step, stepsOf, type Write } from './steps.ts'

/** A retry's writes in the script's order, as far as a scout has followed it. */
export interface Course {
  /** With that of the skills which it calls. */
  source: string
  writes: Write[]
  reads: Call[]
  reachesEnd: boolean
}

const COMMENT_LINE = /^[ \t]*(?:\/\/|# ).*/gm

/** What such a clause releases may have been got before the script began, so it needs no ground. */
const CLEAN_UP = /\bfinally\b[^}]{0,200}\(/

/** The first part of a tool's name. */
const namespaceOf = ({ tool }: Write): string => tool.replace(/\..*/, '')

/** Two writes that are each made once, before and after a loop, and have nothing in common: a notice and a summary. */
function areNoticeAndSummary(loop: Step, first: Step, second: Step): boolean {
  if (!loop.isLoop || first.all.length > 1 || second.all.length > 1) return false
  const [before, after] = [...first.all, ...second.all] as [Placed, Placed]
  const known = new Set([...before.values, ...before.data, ...before.answered])
  const isOutside = loop.all.every(({ at }) => before.at < at && at < after.at)
  // A summary says something. A write that says nothing, as `unlock()`, can only be about what came before.
  if (!isOutside || !after.values.length || namespaceOf(before) === namespaceOf(after)) return false
  return ![...after.values, ...after.data].some((term) => known.has(term))
}

/** Gives a write that is yet to be made, and the failed run's write that may have taken its ground away. */
export function findTakenBack({ source, writes, reads, reachesEnd }: Course): [Write, Call] | undefined {
  const code = source.replace(COMMENT_LINE, '')
  const steps = stepsOf(writes, reads, code)
  const lastMade = steps.reduce((last, { made }) => Math.max(last, made.at(-1)?.at ?? -1), -1)
  const hasCleanUp = CLEAN_UP.test(code)

  for (const own of steps) {
    const due = own.all.filter(({ at, attempted, earlier }) => !attempted && at < lastMade && earlier?.status !== 'ok')
    if (!due.length) continue
    const gaps = new Gaps(own, due, lastMade, reachesEnd)
    const others = steps.filter((step) => step.made.length > 0 && !(step === own && own.isLoop))
    const grounds = others.filter((step) => gaps.mayRestOn(step))
    for (const step of others) {
      for (const [gap, taker] of gaps.takersIn(step)) {
        const mayBeGround = (ground: Step): boolean =>
          (ground.made[0] as Placed).at < gap.at && !areNoticeAndSummary(own, ground, step)
        if (hasCleanUp || grounds.some(mayBeGround)) return [gap, taker.earlier as Call]
      }
    }
  }
  return undefined
}
