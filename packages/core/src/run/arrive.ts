import type { Opened } from '../store/logs.ts'
import { inTime, saveOpened } from './open.ts'
import { type Host, type ResumeOptions, Run } from './run.ts'

/**
 * Stores the entry by which this host takes a run up, and then has `hold` go on with it. Meanwhile the run counts against
 * the host's limits, and a drain waits for it. There is no result if another host wrote first.
 */
export function arrive<T>(
  host: Host,
  opened: Opened,
  options: ResumeOptions,
  hold: (run: Run) => Promise<T>,
): Promise<{ result?: Promise<T> }> {
  const { log } = opened
  const arrival = inTime(host, options, saveOpened(host, opened, options)).then((isSaved) => {
    host.arriving.delete(log)
    if (!isSaved) return {}
    const run = new Run(host, log, options, opened)
    run.isAdmitted = true
    return { result: hold(run) }
  })
  host.arriving.set(
    log,
    arrival.catch(() => host.arriving.delete(log)),
  )
  return arrival
}
