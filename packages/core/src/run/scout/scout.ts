/**
 * A scout is a throwaway second run of a script, brought to the present by replay and then sent on ahead. It is told
 * what its route says, so it causes no write, question, output or stored value. The real run alone decides the result.
 */
import { createPacer } from '../../base/pacing.ts'
import type { Approvals } from '../../calls/approvals.ts'
import type { CallScope } from '../../calls/passage.ts'
import type { Pipeline } from '../../calls/pipeline.ts'
import type { Claims } from '../../calls/retry/claims.ts'
import type { Retry } from '../../calls/retry/retry.ts'
import { type LastLine, readLastLine, readRequests } from '../../driver/replies.ts'
import type { IsolateDriver } from '../../driver/seam.ts'
import type { Answer, Call } from '../../log/call.ts'
import type { LoggedRequest } from '../../log/entries.ts'
import { earlierOf } from '../../log/state.ts'
import type { ToolBinding } from '../../tools/binding.ts'
import type { Catalogue } from '../../tools/catalogue.ts'
import { openSandbox } from '../guest.ts'
import { HeldBack } from '../held-back.ts'
import type { Lookups } from '../lookups.ts'
import { nextMoment } from '../moment.ts'
import type { Run } from '../run.ts'
import { answerLine, clockLines, messageOf, startLine, timerLine } from '../turn-text.ts'
import { Allowance } from './allowance.ts'
import { isBarrier } from './barrier.ts'

/** The parts of a run from which its scouts set out. */
export interface Base {
  run: Run
  driver: IsolateDriver
  catalogue: Catalogue
  scope: CallScope
  pipeline: Pipeline
  approvals: Approvals
  lookups: Lookups
  retry?: Retry
}

/** A call that a scout makes. `call` is there if the real run has made it too, and has no answer yet. */
export interface Sighting {
  binding: ToolBinding
  tool: string
  input: string
  call?: Call
}

export type Told = Answer & {
  /** The call of a failed run that got this answer. */
  earlier?: Call
  /**
   * Holds the answer back until the script has nothing else to hear, and is told when it goes. Such answers go one at a
   * time, the newest first, so each branch of the script is followed to its end before the next.
   */
  onLateDelivery?(): void
}

export interface Route {
  /** Is given the calls of each turn in their order, all before any is awaited. It rejects to end the scout. */
  answer(sighting: Sighting): Promise<Told>
  /** In a retry: the route's own matching of calls, by which the scout gets the failed run's time and randomness. */
  claims?: Claims
  /** Is added to the scout's clock. */
  skewMs?: number
  /** It ends at a turn that has such a request, and none of that turn's requests is served. */
  stopsAt?(request: LoggedRequest): boolean
  /** Drops it. */
  signal?: AbortSignal
}

/** For a scout's turns. A script that has computed for long is allowed more, since that is replayed. */
const TURNS_MS = 5000
/** For one that runs beside the script, on an engine that keeps the time itself and may be holding the script up. */
const BESIDE_CPU_MS = 1000
/** With its reads. */
const WHOLE_MS = 30_000

/** Gives how the script ended, if it got that far. It never rejects. */
async function send(base: Base, route: Route, cpuMs: number): Promise<LastLine | undefined> {
  const { run, driver, catalogue, lookups } = base
  const { state, limits, deadline } = run
  if (!state.turns || run.hasEnded) return undefined
  const turns = [...state.turns]
  const pending = [...state.pending.values()]
  const stored = new Map<string, string>()
  const recorded = new HeldBack<string>()
  const late: [line: string, onDelivery: () => void][] = []
  /** When each timer is due, on a clock that jumps to the next whenever nothing else is awaited. */
  const timers = new Map<number, number>()
  let skipped = 0
  let seed = state.moment?.seed
  const turnsMs = TURNS_MS + 5 * deadline.cpuMs
  let turnsLeft = 2 * limits.maxCalls + 100

  let isDropped = false
  let drop = (): void => {}
  const dropped = new Promise<undefined>((resolve) => {
    drop = () => resolve(undefined)
  })
  const allowance = new Allowance(turnsMs, drop)

  // A pool knows a run by its seed, and must not hold what a scout does against the run.
  const sandbox = openSandbox(run, driver, {
    onLog() {},
    onQueued: (isQueued) => allowance.setQueued(isQueued),
    onStarved: (ms) => allowance.refund(ms),
    seed: [...state.seed],
    cpuMs: Math.ceil(cpuMs + 5 * deadline.cpuMs),
  })

  function turn(message: string): Promise<string> {
    if (isDropped) throw new Error('The scout was dropped.')
    return allowance.during(() => sandbox.turn(message))
  }

  function tell(id: number, answer: Told): string {
    const line = answerLine(id, answer)
    if (answer.earlier) recorded.add(answer.earlier, line)
    else if (answer.onLateDelivery) late.push([line, answer.onLateDelivery])
    else return line
    return ''
  }

  function nextLate(): string {
    const [line = '', onDelivery] = late.pop() ?? []
    onDelivery?.()
    return line
  }

  function serve(request: LoggedRequest): Promise<string> | string {
    if (request.kind === 'store') stored.set(request.key, request.payload)
    else if (request.kind === 'cancel') timers.delete(request.id)
    else if (request.kind === 'timer') timers.set(request.id, request.due ?? Date.now() + skipped + request.ms)
    else {
      const { id, payload: input } = request
      const call = request.call && state.byId.get(request.call.id)
      const binding = request.kind === 'call' ? catalogue.find(request.name) : undefined
      if (call?.answer) return tell(id, { ...call.answer, earlier: call.reused && earlierOf(state, call) })
      if (!binding || binding.tool.source !== undefined) return lookups.answer(request, stored)
      return route.answer({ binding, tool: binding.name, input, call }).then((answer) => tell(id, answer))
    }
    return ''
  }

  function nextTimer(): string {
    const [id, due] = [...timers].reduce(
      (first, timer) => (timer[1] < first[1] ? timer : first),
      [0, Number.POSITIVE_INFINITY],
    )
    if (!timers.delete(id)) return ''
    skipped = Math.max(skipped, due - Date.now())
    return timerLine(id)
  }

  async function walk(): Promise<LastLine | undefined> {
    const pace = createPacer()
    // The route meets the calls that are under way now, before the real run can get any further.
    let lines = Promise.all(pending.map(serve))
    lines.catch(() => {})
    for (const [index, logged] of turns.entries()) await turn(messageOf(state, logged, index))
    for (let opening = turns.length ? '' : startLine(state); turnsLeft-- > 0; opening = '') {
      const settled = [...(await lines), ...recorded.take()].join('') || nextLate() || nextTimer()
      if (!settled && !opening) return undefined
      const moment = nextMoment(run, route.claims, seed, state.outputChars)
      // Before a run has begun, all its scouts see one time, so that each asks for what the last one did.
      if (!turns.length) moment.clock[0] = run.log.entries[0]?.at as number
      moment.clock[0] += skipped + (route.skewMs ?? 0)
      seed = moment.seed ?? seed
      const reply = await turn(opening + clockLines(moment) + settled)
      const last = readLastLine(reply)
      if (last) return last
      await pace(reply.length)
      const requests = [...readRequests(reply)]
      if (isDropped || requests.some((request) => route.stopsAt?.(request))) return undefined
      lines = Promise.all(requests.map(serve))
      lines.catch(() => {})
    }
    return undefined
  }

  const timer = setTimeout(drop, WHOLE_MS + turnsMs)
  const signals = [run.signal, route.signal]
  for (const signal of signals) signal?.addEventListener('abort', drop)
  try {
    return await Promise.race([dropped, walk().catch(() => undefined)])
  } finally {
    isDropped = true
    allowance.end()
    clearTimeout(timer)
    for (const signal of signals) signal?.removeEventListener('abort', drop)
    sandbox.close()
  }
}

/** Sends a scout that the run waits for, with its clock stopped. Gives whether the script got to its end and returned. */
export async function scout(base: Base, route: Route): Promise<boolean> {
  const restartClock = base.run.deadline.hold()
  const last = await send(base, route, TURNS_MS).finally(restartClock)
  return !!last && 'payload' in last
}

/** Sends a scout that runs beside the run, as far as the next barrier. Gives how the script ended, if it did. */
export function sendBeside(base: Base, route: Route): Promise<LastLine | undefined> {
  const stopsAt = (request: LoggedRequest): boolean => isBarrier(request, base.catalogue)
  return send(base, { ...route, stopsAt }, BESIDE_CPU_MS).catch(() => undefined)
}
