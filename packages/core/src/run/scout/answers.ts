/** What a scout can be told of a call: the failed run's answer, a real read's, or a stand-in. */
import { forScript } from '../../base/errors.ts'
import { needsApproval } from '../../calls/approvals.ts'
import type { Claims } from '../../calls/retry/claims.ts'
import { checkInput, sampleOutput } from '../../calls/schemas.ts'
import { type Answer, answerToReuse, type Call } from '../../log/call.ts'
import { earlierOf } from '../../log/state.ts'
import { decode, payloadOf } from '../../protocol/host-values.ts'
import type { GuestError } from '../../protocol/messages.ts'
import type { Base, Sighting, Told } from './scout.ts'

/** In a retry: the failed run's call that this one stands for. */
export function earlierFor(
  { run }: Base,
  claims: Claims | undefined,
  { binding, tool, input, call }: Sighting,
): Call | undefined {
  const readOnly = binding.tool.readOnly || binding.tool.practice || undefined
  return call ? earlierOf(run.state, call) : claims?.claim({ tool, input, readOnly })
}

/** The failed run's answer to this call, if it will be reused. */
export function recordedAnswer(base: Base, claims: Claims | undefined, sighting: Sighting): Told | undefined {
  const earlier = earlierFor(base, claims, sighting)
  const answer = answerToReuse(earlier)
  return answer && { ...answer, earlier }
}

/** What the pipeline will make of a call's input. */
export type Preview = { isGated: boolean } & ({ input: unknown; error?: undefined } | { error: GuestError })

export async function preview({ scope, run }: Base, { binding, input: payload }: Sighting): Promise<Preview> {
  let input: unknown
  try {
    input = await checkInput(binding, decode(payload))
  } catch (thrown) {
    const error = forScript(thrown) ?? { name: 'ValidationError', message: 'The input is not valid.' }
    return { error, isGated: !!binding.tool.needsApproval }
  }
  const isGated =
    !!binding.tool.needsApproval && (await needsApproval(binding, input, scope.context, scope, run.state.runId))
  return { input, isGated }
}

/** A tool with children might write through them. */
export const isPlainRead = ({ binding: { tool } }: Sighting, { isGated }: Preview): boolean =>
  !!tool.readOnly && !tool.tools && !isGated

/** Makes a read for a scout. It passes the whole pipeline, and is on the record. */
export async function read({ pipeline, run }: Base, { binding, input }: Sighting): Promise<Answer> {
  const { state, limits } = run
  run.throwIfEnded()
  if (state.calls.length - state.callCount - state.takenCount >= limits.maxCalls)
    throw new Error('The scouts have made too many reads.')
  const outcome = await pipeline.pass(pipeline.open(binding, input, { scout: true }), binding, decode(input))
  if (!outcome) throw new Error('The run is draining.')
  return outcome.error ? { error: outcome.error } : { payload: outcome.payload }
}

/** The payload of each tool's latest answer. */
export function latestAnswers({ run: { state } }: Base): Map<string, string> {
  const latest = new Map<string, string>()
  for (const { tool, answer, parentId } of [...(state.inherited ?? []), ...state.calls])
    if (answer && !answer.error && !parentId) latest.set(tool, answer.payload)
  return latest
}

/** Gives a function that finds the payload to use for an answer that is not in: the tool's latest, or else its sample. */
export function createStandIns(base: Base): (sighting: Sighting, input: unknown) => Promise<string> {
  const known = latestAnswers(base)
  return async ({ binding, tool }, input) => {
    const payload = known.get(tool) ?? payloadOf(await sampleOutput(binding, input))
    if (!binding.tool.sample) known.set(tool, payload)
    return payload
  }
}
