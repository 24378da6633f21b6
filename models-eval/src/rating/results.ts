import type { Mode, Plan, Run } from '../capture/record.ts'
import { type Judgement, QUALITIES, type Quality } from '../judge/verdict.ts'
import type { Group } from '../models/providers.ts'
import { type Estimate, estimateMean } from './estimate.ts'
import { type Marks, type Stars, scoreOf, stabilityOf, starCapOf, starsOf, tierOf } from './score.ts'
import { type Summary, summarise } from './summary.ts'

export type JudgedRun = Run & { judgement?: Judgement }

/** A model's figures in both modes, and its rating in code mode. */
export interface ModelResult extends Record<Mode, Summary> {
  model: string
  group: Group
  /** It has run every task in code mode. Until then it is not compared with the others. */
  complete: boolean
  /** Model-labelled, over the runs that have a verdict. */
  qualities: Record<Quality, Estimate | null>
  judges: string[]
  speedTier: number | null
  tokenEfficiencyTier: number | null
  stability: ReturnType<typeof stabilityOf>
  /** `null` until it is complete and has a verdict. */
  rating: { score: number; uncappedStars: Stars; stars: Stars } | null
}

/** The content of results.json. */
export interface Results {
  plan: Plan
  /** Best first. A model that never answered is not here. */
  models: ModelResult[]
  /** Why each other model was not run. */
  notRun: Record<string, string>
  runs: JudgedRun[]
}

type Measured = Omit<ModelResult, 'speedTier' | 'tokenEfficiencyTier' | 'rating'>

function measure(model: string, runs: JudgedRun[], plan: Plan, earlier: Run[]): Measured {
  const inCode = runs.filter(({ mode }) => mode === 'code')
  const qualities = QUALITIES.map((name) => [name, estimateMean(inCode, ({ judgement }) => judgement?.verdict?.[name])])
  return {
    model,
    group: (runs[0] as Run).group,
    complete: plan.tasks.every((id) => inCode.some(({ task }) => task === id)),
    code: summarise(inCode),
    direct: summarise(runs.filter(({ mode }) => mode === 'direct')),
    qualities: Object.fromEntries(qualities),
    judges: [...new Set(inCode.flatMap(({ judgement }) => (judgement?.verdict ? judgement.judge : [])))],
    stability: stabilityOf([...earlier.filter((run) => run.model === model && run.mode === 'code'), ...inCode]),
  }
}

function rate(own: Measured, all: Measured[], plan: Plan): ModelResult {
  // Tasks differ in size, so a mean that lacks one of them cannot be compared with the rest.
  const tier = (figure: 'wallMs' | 'tokens'): number | null => {
    const meanOf = ({ code }: Measured): number[] =>
      code[figure]?.tasks === plan.tasks.length ? [code[figure].mean] : []
    const [mean] = meanOf(own)
    return mean === undefined ? null : tierOf(mean, all.filter(({ group }) => group === own.group).flatMap(meanOf))
  }
  const tiers = { speedTier: tier('wallMs'), tokenEfficiencyTier: tier('tokens') }
  if (!own.complete || !own.judges.length) return { ...own, ...tiers, rating: null }

  const { code, qualities, stability } = own
  const score = scoreOf({
    ...(Object.fromEntries(QUALITIES.map((name) => [name, qualities[name]?.mean])) as Pick<Marks, Quality>),
    ...tiers,
    failures: code.compileFailures + code.runtimeFailures,
    calls: code.executeCalls,
    stabilityTier: stability.tier,
  })
  const uncappedStars = starsOf(score)
  const stars = Math.min(uncappedStars, starCapOf(code.correct?.mean ?? 0)) as Stars
  return { ...own, ...tiers, rating: { score, uncappedStars, stars } }
}

const rankOf = ({ rating }: ModelResult): number => (rating ? rating.stars + rating.score : 0)

/** The runs of the models that answered at least once. One whose every request was refused has shown nothing. */
export function answeredRuns<Each extends Run>(runs: Each[]): Each[] {
  const answered = new Set(
    runs.filter(({ telemetry }) => telemetry.timeToFirstTokenMs !== null).map((run) => run.model),
  )
  return runs.filter(({ model }) => answered.has(model))
}

/** @param earlier Runs of earlier captures, oldest first, which count towards stability. */
export function resultsOf(plan: Plan, runs: JudgedRun[], earlier: Run[] = []): Results {
  const answered = answeredRuns(runs)
  const measured: Measured[] = []
  const notRun: Results['notRun'] = {}
  for (const id of plan.models) {
    const own = answered.filter(({ model }) => model === id)
    const first = runs.find(({ model }) => model === id)
    if (own.length) measured.push(measure(id, own, plan, earlier))
    else if (first) notRun[id] = `It never answered. ${first.error?.message ?? ''}`.trim()
    else notRun[id] = plan.unavailable[id] ?? 'The capture was interrupted before it.'
  }
  const models = measured.map((own) => rate(own, measured, plan)).sort((a, b) => rankOf(b) - rankOf(a))
  return { plan, models, notRun, runs }
}
