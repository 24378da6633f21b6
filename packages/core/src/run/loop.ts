import { type LastLine, readLastLine, readPayload } from '../driver/replies.ts'
import { isLargeResult } from '../log/result.ts'
import { failureFromGuest } from './explain.ts'
import { awaitsTimers, whenIdle } from './idle.ts'
import type { Settled } from './inbox.ts'
import type { Running } from './launch.ts'
import { nextMoment } from './moment.ts'
import type { Ending, Run } from './run.ts'
import { clockLines, startLine } from './turn-text.ts'

function endingOf(last: LastLine, run: Run, { catalogue }: Running): Ending {
  if ('failure' in last) throw failureFromGuest(last.failure, run, catalogue)
  const { payload } = last
  run.keepWithin('maxResultChars', payload.length, 'The result')
  if (!isLargeResult(payload)) readPayload(payload)
  return { status: 'completed', payload }
}

/**
 * The run loop. In each turn the guest gets all that has settled, runs until it has nothing left to do, and answers with
 * what it wants next or with its result. A run that has had turns goes on from its last.
 */
export async function takeTurns(run: Run, running: Running): Promise<Ending> {
  const { state } = run
  const { guest, intake, requests, retry } = running

  async function turn(opening: string, { lines, delivered }: Settled): Promise<LastLine | undefined> {
    const { clock, seed } = nextMoment(run, retry?.claims, state.moment?.seed, requests.outputChars)
    const reply = await guest.turn(opening + clockLines({ clock, seed }) + lines)
    run.log.carry(-lines.length)
    const last = readLastLine(reply)
    const asked = await intake.logTurn(reply, { clock, seed, delivered }, !!last)
    const paused = last ? undefined : requests.serve(asked)
    if (paused) await paused
    return last
  }

  async function goOn(): Promise<LastLine | undefined> {
    const last = readLastLine(await guest.restore())
    if (!last) await requests.recover()
    return last
  }

  let last = await (state.turnCount ? goOn() : turn(startLine(state), { lines: '', delivered: [] }))
  while (!last) {
    const settled = await requests.inbox.next(() => awaitsTimers(run, requests))
    run.throwIfEnded()
    if (settled.lines) last = await turn('', settled)
    else if (requests.inbox.isIdle && !awaitsTimers(run, requests)) return whenIdle(run, requests)
  }
  if ('failure' in last && last.failure.code === 'SCRIPT_ERROR') await run.letWritesEnd()
  return endingOf(last, run, running)
}
