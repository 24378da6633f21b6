import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { judge } from '../eval-config.ts'
import { UsageError } from './errors.ts'
import type { Environment, ModelEntry } from './models/providers.ts'
import { entryFor } from './models/select.ts'
import type { Task } from './work/task.ts'
import { taskFor, tasks } from './work/tasks/index.ts'

export const HELP = `npm run eval -- [flags]            run the models, then judge them
npm run eval:capture -- [flags]    record transcripts and telemetry, with no judge
npm run eval:judge -- [flags]      judge the latest capture, with no rerun

  --models a,b      provider:name, listed in eval-config.ts or not (default: all that are listed)
  --ollama-only     only the Ollama models
  --tasks a,b       only these tasks
  --repeats N       runs of each task in each mode (default: 1)
  --judge ID        the model that grades (default: ${judge})
  --judge-latest    judge the latest capture, with no rerun
  --rejudge         the same, and grade again the runs that have a verdict
  --offline         no model: solve every task by reference, and print the tokens and turns
  --out DIR         where captures are kept (default: models-eval/results)
`

export interface Flags {
  action: 'help' | 'offline' | 'eval' | 'capture' | 'judge'
  models?: string[]
  ollamaOnly: boolean
  tasks: Task[]
  repeats: number
  judge: ModelEntry
  rejudge: boolean
  out: string
}

const MAX_REPEATS = 100

const OPTIONS = {
  models: { type: 'string', multiple: true },
  'ollama-only': { type: 'boolean' },
  tasks: { type: 'string', multiple: true },
  repeats: { type: 'string' },
  judge: { type: 'string' },
  'judge-latest': { type: 'boolean' },
  rejudge: { type: 'boolean' },
  offline: { type: 'boolean' },
  out: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const

function parse(args: string[]): ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values'] {
  try {
    // npm takes the `--` for itself, and pnpm passes it on.
    return parseArgs({ args: args.filter((arg) => arg !== '--'), options: OPTIONS }).values
  } catch (error) {
    throw new UsageError(`${(error as Error).message}. See --help.`)
  }
}

function listOf(flag: string, given?: string[]): string[] | undefined {
  const items = given && [...new Set(given.join().match(/[^,\s]+/g))]
  if (items?.length === 0) throw new UsageError(`--${flag} needs at least one name.`)
  return items
}

/** @param argv The command (`eval`, `capture` or `judge`), then its flags. */
export function readFlags([command, ...args]: string[], env: Environment): Flags {
  if (command !== 'eval' && command !== 'capture' && command !== 'judge')
    throw new UsageError('The first argument must be eval, capture or judge.')
  const values = parse(args)
  const judging = command === 'judge' || values['judge-latest'] || values.rejudge
  if (judging && (command === 'capture' || values.offline))
    throw new UsageError(`${values.offline ? '--offline' : 'eval:capture'} has no judge. Use eval:judge alone.`)
  if (judging && values.repeats) throw new UsageError('--repeats has no effect on judging, which reruns nothing.')

  const repeats = Number(values.repeats ?? 1)
  if (!Number.isInteger(repeats) || repeats < 1 || repeats > MAX_REPEATS)
    throw new UsageError(`--repeats must be a whole number from 1 to ${MAX_REPEATS}, not "${values.repeats}".`)

  return {
    action: values.help ? 'help' : values.offline ? 'offline' : judging ? 'judge' : command,
    models: listOf('models', values.models),
    ollamaOnly: values['ollama-only'] ?? false,
    tasks: listOf('tasks', values.tasks)?.map(taskFor) ?? tasks,
    repeats,
    judge: entryFor(values.judge ?? judge),
    rejudge: values.rejudge ?? false,
    // A package script runs in its package, and INIT_CWD is where pnpm was started.
    out: values.out ? resolve(env.INIT_CWD ?? '', values.out) : resolve(import.meta.dirname, '../results'),
  }
}
