import { type LanguageModel, streamText } from 'ai'
import pLimit from 'p-limit'
import { limits } from '../../eval-config.ts'
import type { CaptureFolder } from '../capture/folder.ts'
import type { Run } from '../capture/record.ts'
import { Unavailable } from '../errors.ts'
import { connect, explainFailure } from '../models/connect.ts'
import type { ModelEntry } from '../models/providers.ts'
import type { Session } from '../session.ts'
import { taskFor } from '../work/tasks/index.ts'
import { evidenceOf, INSTRUCTIONS, type Judgement, readVerdict } from './verdict.ts'

const CLOUD_REQUESTS_AT_ONCE = 4

async function ask(model: LanguageModel, prompt: string, signal: AbortSignal): Promise<Omit<Judgement, 'judge'>> {
  let failure: unknown
  const { text } = streamText({
    model,
    instructions: INSTRUCTIONS,
    prompt,
    abortSignal: signal,
    timeout: limits.timeoutMs,
    onError({ error }) {
      failure ??= error
    },
  })
  const reply = await text.then(undefined, (error) => {
    failure ??= error
    return ''
  })
  signal.throwIfAborted()
  return failure ? { failure: explainFailure(failure) } : readVerdict(reply)
}

/**
 * Has the judge grade these runs. When it fails, a run keeps the verdict that it had, or stays without one.
 * @returns whether every run got a verdict.
 */
export async function judge(entry: ModelEntry, folder: CaptureFolder, runs: Run[], session: Session): Promise<boolean> {
  const { env, say } = session
  const outOfReach = new AbortController()
  const signal = AbortSignal.any([session.signal, outOfReach.signal])
  let [asked, graded] = [0, 0]

  async function grade(model: LanguageModel, run: Run): Promise<void> {
    signal.throwIfAborted()
    const { verdict, failure } = await ask(model, evidenceOf(taskFor(run.task), run, folder.transcript(run.id)), signal)
    if (verdict || !folder.judgement(run.id)?.verdict)
      folder.saveJudgement(run.id, { judge: entry.id, verdict, failure })
    if (verdict) graded++
    say(
      `[verdict ${++asked}/${runs.length}] ${run.model} ${run.task}: ${verdict ? 'graded' : `the judge failed. ${failure}`}`,
    )
  }

  try {
    const { model, group } = await connect(entry, env, signal)
    await pLimit(group === 'cloud' ? CLOUD_REQUESTS_AT_ONCE : 1).map(runs, (run) => grade(model, run))
  } catch (error) {
    outOfReach.abort()
    if (session.signal.aborted) return false
    if (!(error instanceof Unavailable)) throw error
    say(`The judge ${entry.id} cannot be used: ${error.message}`)
  }
  return graded === runs.length
}
