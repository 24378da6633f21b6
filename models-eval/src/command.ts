import { join } from 'node:path'
import { capture } from './capture/capture.ts'
import { CaptureFolder } from './capture/folder.ts'
import { UsageError } from './errors.ts'
import { type Flags, HELP, readFlags } from './flags.ts'
import { judge } from './judge/judge.ts'
import type { Environment } from './models/providers.ts'
import { createRedact } from './models/redact.ts'
import { selectModels } from './models/select.ts'
import { sayWarningsOnce } from './models/warnings.ts'
import { answeredRuns } from './rating/results.ts'
import { markdownOf, tableAsMarkdown } from './report/markdown.ts'
import { publish } from './report/publish.ts'
import type { Session } from './session.ts'

/** The process, as far as the command needs it. Tables go to `stdout`, and progress to `stderr`. */
export interface Host {
  env: Environment
  signal: AbortSignal
  stdout(text: string): void
  stderr(text: string): void
}

const INTERRUPTED = 130

/** @returns whether all the chosen runs now have a verdict. */
async function judgeChosen(folder: CaptureFolder, flags: Flags, session: Session): Promise<boolean> {
  const captured = folder.plan().models
  const chosen = selectModels(flags, captured).map(({ id }) => id)
  const stranger = chosen.find((id) => !captured.includes(id))
  if (stranger) throw new UsageError(`The latest capture does not have ${stranger}. It has ${captured.join(', ')}.`)

  const runs = answeredRuns(folder.runs())
    .filter(
      ({ mode, model, task }) => mode === 'code' && chosen.includes(model) && flags.tasks.some(({ id }) => id === task),
    )
    .filter(({ id }) => flags.rejudge || !folder.judgement(id)?.verdict)
  if (!runs.length) session.say('No run is waiting for a verdict. --rejudge grades again those that have one.')
  const judged = !runs.length || (await judge(flags.judge, folder, runs, session))
  if (!judged)
    session.say('Some runs were not graded. The capture is kept: eval:judge finishes it, and --judge picks the judge.')
  return judged
}

async function evaluate(flags: Flags, session: Session, host: Host): Promise<boolean> {
  const folder =
    flags.action === 'judge'
      ? CaptureFolder.all(flags.out, session.redact).at(-1)
      : await capture({ ...flags, models: selectModels(flags) }, session)
  if (!folder) {
    throw new UsageError(
      flags.action === 'judge'
        ? `There is no capture in ${flags.out}. Run eval:capture first.`
        : 'No model was run. --offline needs none.',
    )
  }
  const judged = flags.action === 'capture' || session.signal.aborted || (await judgeChosen(folder, flags, session))
  const results = publish(folder, session)
  host.stdout(markdownOf(results))
  session.say(`The report is ${join(folder.path, 'report.html')}`)
  return judged && results.models.length > 0
}

/** Runs `eval`, `capture` or `judge`, and gives the exit code. */
export async function runCommand(argv: string[], host: Host): Promise<number> {
  const { env, signal } = host
  const redact = createRedact(env)
  const say = (line: string): void => host.stderr(`${redact(line).replace(/\p{Cc}+/gu, ' ')}\n`)
  sayWarningsOnce(say)
  let done = true
  try {
    const flags = readFlags(argv, env)
    if (flags.action === 'help') host.stdout(HELP)
    else if (flags.action === 'offline') {
      // Only this command needs the tokenizer, which is slow to load.
      const { offlineTable, solveOffline } = await import('./offline/offline.ts')
      host.stdout(tableAsMarkdown(offlineTable(await solveOffline(flags.tasks, signal))))
    } else done = await evaluate(flags, { env, signal, redact, say }, host)
  } catch (error) {
    const { message, stack = message } = error as Error
    const expected = error instanceof UsageError || 'syscall' in (error as Error)
    if (!signal.aborted) for (const line of expected ? [message] : stack.split('\n')) say(line)
    done = false
  }
  return signal.aborted ? INTERRUPTED : done ? 0 : 1
}
