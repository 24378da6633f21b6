import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { Unavailable } from '../errors.ts'
import { connect } from '../models/connect.ts'
import type { ModelEntry } from '../models/providers.ts'
import { MODE_NAMES, seconds, whole } from '../report/figures.ts'
import type { Session } from '../session.ts'
import type { Task } from '../work/task.ts'
import { attempt } from './attempt.ts'
import { CaptureFolder } from './folder.ts'
import { MODES, type Plan, type Run } from './record.ts'
import { withSandbox } from './sandbox.ts'

interface Work {
  models: ModelEntry[]
  tasks: Task[]
  repeats: number
  out: string
}

function describe({ model, task, mode, fault, telemetry: { turns, tokens, wallMs } }: Run): string {
  const cost = `${turns} turns, ${tokens ? whole(tokens.total) : 'unknown'} tokens, ${seconds(wallMs)}`
  return `${model} ${task}, ${MODE_NAMES[mode].toLowerCase()}: ${fault ?? 'right'} (${cost})`
}

/** Runs one attempt at a time, so that none slows another. Gives nothing if no model could be run. */
export async function capture(work: Work, session: Session): Promise<CaptureFolder | undefined> {
  const { models, tasks, repeats, out } = work
  const { env, signal, redact, say } = session
  const plan: Plan = {
    startedAt: new Date().toISOString(),
    models: models.map(({ id }) => id),
    tasks: tasks.map(({ id }) => id),
    repeats,
    unavailable: {},
    finished: false,
  }
  const folder = new CaptureFolder(join(out, plan.startedAt.replace(/[:.]/g, '-')), redact)
  const steps = Array.from({ length: repeats }, (_, index) =>
    tasks.flatMap((task) => MODES.map((mode) => ({ repeat: index + 1, task, mode }))),
  ).flat()
  // A folder that cannot be written should be found before a model is paid for.
  folder.saveJson('plan.json', plan)
  let saved = 0

  await withSandbox(async (driver) => {
    for (const [index, entry] of models.entries()) {
      try {
        const { id, group, model } = await connect(entry, env, signal)
        for (const [step, { repeat, task, mode }] of steps.entries()) {
          const { outcome, transcript } = await attempt({ model, task, mode, driver, signal })
          const run = { id: String(++saved).padStart(6, '0'), model: id, group, repeat, ...outcome }
          folder.saveRun(run, transcript)
          say(`[model ${index + 1}/${models.length}, run ${step + 1}/${steps.length}] ${describe(run)}`)
        }
      } catch (error) {
        if (signal.aborted) return
        if (!(error instanceof Unavailable)) throw error
        plan.unavailable[entry.id] = error.message
        folder.saveJson('plan.json', plan)
        say(`Skipping ${entry.id}: ${error.message}`)
      }
    }
    folder.saveJson('plan.json', { ...plan, finished: true })
  })

  if (saved) return folder
  rmSync(folder.path, { recursive: true })
  return undefined
}
