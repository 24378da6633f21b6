import { RunFailure } from '../base/failure.ts'
import type { RunResult } from '../log/result.ts'
import type { Opened } from '../store/logs.ts'
import { encodeValue } from './answers.ts'
import { open, resultOfOpened, saveOpened } from './open.ts'
import type { Host } from './run.ts'

/** What became of a call whose effect was unknown. `output` is what the script gets, validated as the tool's own. */
export type Finding = { made: true; output?: unknown } | { made: false }

const refused = (why: string): RunFailure => new RunFailure('POLICY_ERROR', `The call cannot be settled: ${why}`)

async function settleIn(
  host: Host,
  runId: string,
  callId: string,
  finding: Finding,
  sessionId?: string,
): Promise<Opened> {
  const { made } = finding
  const output = finding.made && finding.output !== undefined ? encodeValue(finding.output) : undefined
  for (;;) {
    const opened = await open(host, runId, sessionId)
    const { log, status } = opened
    const call = log.state.byId.get(callId)
    if (!call) throw refused(`the run ${runId} has no call ${callId}.`)
    if (status === 'running') throw refused(`the run ${runId} is running, so the call may still answer.`)
    if (call.status === 'waiting' && call.attempted) throw refused('it waits for an answer, which resume takes.')
    if (call.status === 'unknown') log.append({ type: 'foundOut', id: callId, made, output })
    else if ((call.status === 'ok') !== made) throw refused(`it is on record as ${call.status}.`)
    if (await saveOpened(host, opened)) return opened
  }
}

export async function settleCall(
  host: Host,
  runId: string,
  callId: string,
  finding: Finding,
  sessionId?: string,
): Promise<RunResult> {
  const opened = await settleIn(host, runId, callId, finding, sessionId)
  // Each retry has a copy of the call, for the next to inherit.
  for (let next = opened.log.state.retriedBy; next; ) {
    const { state } = (await open(host, next, sessionId)).log
    if (state.byId.get(callId)?.status === 'unknown') await settleIn(host, next, callId, finding, sessionId)
    next = state.retriedBy
  }
  return resultOfOpened(opened)
}
