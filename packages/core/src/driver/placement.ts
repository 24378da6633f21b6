/** Which lane a new sandbox goes to, and when another lane starts. */
import type { Lane } from './lane.ts'
import { type PooledSandbox, rankOf } from './pooled-sandbox.ts'

export interface PoolSettings {
  /** How many lanes share the ordinary load. */
  size: number
  /** How many sandboxes a lane can hold. By default, any number. */
  sandboxesPerLane: number
  /** The machine's cores, 1 by default. */
  cores: number
  /** Whether other work leaves the machine no core to spare. */
  isLoaded(): boolean
  /** The most that all the lanes and their sandboxes may take. By default there is no bound. */
  maxMemoryMb: number
}

/** Lanes that are busy or retired do not count towards `size`. There may be this many. */
export const MAX_EXTRA_LANES = 32
/** Turns sent ahead save the lane a wait between them. */
const MAX_TURNS_AHEAD = 16

export const isExtra = (lane: Lane): boolean => lane.retired || lane.isBusy

const loadOf = (lane: Lane): number => lane.turnsAhead * 1000 + lane.sandboxes.size

/**
 * The order in which waiting sandboxes get a lane. While long turns keep lanes busy, it is by rank and then the newest
 * first, since those that came with the long ones are the likeliest to be long too.
 */
export function inOrder(waiting: Set<PooledSandbox>, isCrowded: boolean): Iterable<PooledSandbox> {
  if (!isCrowded) return waiting
  return [...waiting].sort((a, b) => rankOf(b.history) - rankOf(a.history) || b.history.firstId - a.history.firstId)
}

/**
 * Gives the lane that can take the sandbox now, if one can, and says whether to start another.
 * @param waiting How many sandboxes wait for a lane.
 */
export function place(
  { history }: PooledSandbox,
  lanes: Lane[],
  waiting: number,
  { size, sandboxesPerLane, cores }: PoolSettings,
): { lane?: Lane; wantsLane: boolean } {
  const ordinary = lanes.filter((lane) => !isExtra(lane))
  const isCrowded = lanes.some((lane) => lane.isBusy)
  const starting = ordinary.filter((lane) => !lane.ready).length

  // Scripts keep away from those that are likelier to be long.
  const isSuitable = (lane: Lane): boolean =>
    lane.sandboxes.size === 0 || (!history.isLong && (!isCrowded || lane.rank === rankOf(history)))
  // Scripts that were moved may have a long turn to come, so they are spread out. A new lane is slow at first.
  const wanted = isCrowded && history.moves > 0 ? size + cores : size
  const suitable = sandboxesPerLane === 1 ? ordinary : ordinary.filter(isSuitable)
  const canGrow = suitable.length < wanted && (history.isLong || ordinary.length < 2 * (size + cores))

  const mostAhead = isCrowded || starting > 0 ? 1 : MAX_TURNS_AHEAD
  let best: Lane | undefined
  for (const lane of suitable.length > 0 || canGrow ? suitable : ordinary) {
    const hasRoom = lane.ready && lane.sandboxes.size < sandboxesPerLane && lane.turnsAhead < mostAhead
    if (hasRoom && (!best || loadOf(lane) < loadOf(best))) best = lane
  }
  // Lanes start a few at a time: a burst of short scripts is over before many could.
  return { lane: best, wantsLane: canGrow && best?.turnsAhead !== 0 && starting < Math.min(cores, waiting) }
}
