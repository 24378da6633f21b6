/** Repeats of one task are much alike, so the task is the unit of every mean and interval, and each weighs the same. */
import { seeded } from '../random.ts'
import { sum } from '../sum.ts'

export interface Estimate {
  mean: number
  /** At 95%. A mean over one task has none. */
  interval: [low: number, high: number] | null
  /** How many runs had a value, and of how many tasks. */
  runs: number
  tasks: number
}

const RESAMPLES = 2000
const Z = 1.959964

const meanOf = (values: number[]): number => sum(values) / values.length

/** Wilson's score interval. */
function shareInterval(shares: number[]): Estimate['interval'] {
  const [share, n] = [meanOf(shares), shares.length]
  const centre = (share + Z ** 2 / (2 * n)) / (1 + Z ** 2 / n)
  const half = (Z * Math.sqrt((share * (1 - share)) / n + Z ** 2 / (4 * n ** 2))) / (1 + Z ** 2 / n)
  return [share === 0 ? 0 : centre - half, share === 1 ? 1 : centre + half]
}

/** A percentile bootstrap, seeded so that the same runs give the same report. */
function meanInterval(values: number[]): Estimate['interval'] {
  if (values.length < 2) return null
  const { pick } = seeded(95)
  const means = Float64Array.from({ length: RESAMPLES }, () => meanOf(values.map(() => pick(values)))).sort()
  return [means[RESAMPLES * 0.025] as number, means[RESAMPLES * 0.975 - 1] as number]
}

/** Leaves out the runs whose value is unknown, and gives `null` if all are. */
const estimator =
  (intervalOf: (taskMeans: number[]) => Estimate['interval']) =>
  <Run extends { task: string }>(
    runs: Run[],
    read: (run: Run) => number | boolean | null | undefined,
  ): Estimate | null => {
    const byTask = new Map<string, number[]>()
    for (const run of runs) {
      const value = read(run)
      if (value != null) byTask.set(run.task, [...(byTask.get(run.task) ?? []), Number(value)])
    }
    if (!byTask.size) return null
    const means = [...byTask.values()].map(meanOf)
    return {
      mean: meanOf(means),
      interval: intervalOf(means),
      runs: [...byTask.values()].flat().length,
      tasks: byTask.size,
    }
  }

export const estimateMean = estimator(meanInterval)
export const estimateShare = estimator(shareInterval)
