import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { estimateMean, estimateShare } from '../src/rating/estimate.ts'
import { resultsOf } from '../src/rating/results.ts'
import { scoreOf, stabilityOf, starsOf, tierOf } from '../src/rating/score.ts'
// Figures from TanStack AI's code-mode model comparison of 2026-03-26. Its four quality scores are model-labelled.
import published from './published-ratings.json' with { type: 'json' }

const best = { accuracy: 10, comprehensiveness: 10, typescriptQuality: 10, codeModeEfficiency: 10 }

const run = ({ tokens = 1000, wallMs = 1000, calls = 1, scripts = calls, ...rest }: any = {}) => ({
  ...{ model: 'a', group: 'cloud', task: 'one', mode: 'code', report: 'Done.', correct: true },
  judgement: { judge: 'judge', verdict: best },
  telemetry: {
    ...{ executeCalls: calls, successfulExecuteCalls: scripts, compileFailures: 0, runtimeFailures: 0 },
    ...{ wallMs, timeToFirstTokenMs: 1, tokens: tokens && { total: tokens } },
  },
  ...rest,
})

function rate(...runs) {
  const distinct = (field) => [...new Set(runs.map((each) => each[field]))]
  const { models } = resultsOf({ models: distinct('model'), tasks: distinct('task'), unavailable: {} }, runs)
  return Object.fromEntries(models.map((result) => [result.model, result]))
}

test.each(published.rows)('the published row of $model is reproduced', (row) => {
  expect({ score: scoreOf(row), stars: starsOf(scoreOf(row)) }).toEqual({ score: row.score, stars: row.stars })
})

test('with no scripts the failure factor is 0.4, and the stars turn at 0.45 and 0.75', () => {
  expect(scoreOf({ ...best, failures: 0, calls: 0, speedTier: 5, tokenEfficiencyTier: 5, stabilityTier: 5 })).toBe(
    0.982,
  )
  expect([0.4499, 0.45, 0.7499, 0.75].map(starsOf)).toEqual([1, 2, 2, 3])
})

test('tiers are taken within each group, and are 5 if all are equal', () => {
  expect([100, 200, 350, 500].map((value) => tierOf(value, [100, 500]))).toEqual([5, 4, 3, 1])
  expect(
    rate(run(), run({ model: 'b', wallMs: 2000 }), run({ model: 'c', group: 'local', wallMs: 90_000 })),
  ).toMatchObject({
    a: { speedTier: 5, tokenEfficiencyTier: 5 },
    b: { speedTier: 1, tokenEfficiencyTier: 5 },
    c: { speedTier: 5 },
  })
})

test('stability is over the latest five runs, each with no error, a report and a script that ran', () => {
  const unstable = [run({ error: { kind: 'timeout' } }), run({ report: ' \n' }), run({ scripts: 0 })]
  expect(stabilityOf([...unstable, run(), run()])).toEqual({ tier: 3, stable: 2, runs: 5 })
  expect(stabilityOf([...unstable, run(), run(), run(), run(), run()]).tier).toBe(5)
})

test("unknown usage gets no tier, and moves neither its own score nor another's tier", () => {
  const judgement = { judge: 'judge', verdict: { ...best, accuracy: 1 } }
  expect(rate(run({ tokens: null, judgement }), run({ model: 'b' }), run({ model: 'c', tokens: 2000 }))).toMatchObject({
    a: { tokenEfficiencyTier: null, rating: { score: 0.7222 } },
    b: { tokenEfficiencyTier: 5 },
    c: { tokenEfficiencyTier: 1 },
  })
})

test('tokens count for each task, so more calls do not look cheaper', () => {
  expect(rate(run(), run({ model: 'b', tokens: 3000, calls: 10 }))).toMatchObject({
    a: { tokenEfficiencyTier: 5 },
    b: { tokenEfficiencyTier: 1 },
  })
})

test.each([
  [[true, true, true], 3],
  [[true, true, false], 2],
  [[true, false], 2],
  [[true, false, false], 1],
])('answers %j allow %i stars, whatever the judge says', (answers, stars) => {
  const { a } = rate(...answers.map((correct, task) => run({ correct, task })))
  expect(a.rating).toEqual({ score: 1, uncappedStars: 3, stars })
})

test('8 of 10 has the Wilson interval 0.490–0.943, and repeats do not narrow it', () => {
  const runs = Array.from({ length: 10 }, (_, task) => ({ task, right: task < 8 }))
  const interval = [expect.closeTo(0.4902, 3), expect.closeTo(0.9433, 3)]
  expect(estimateShare(runs, ({ right }) => right)).toEqual({ mean: 0.8, interval, runs: 10, tasks: 10 })
  expect(estimateShare([...runs, ...runs], ({ right }) => right)).toEqual({ mean: 0.8, interval, runs: 20, tasks: 10 })
})

test('a mean lies in its interval, which lies within the values', () => {
  const property = fc.property(fc.array(fc.nat(1e6), { minLength: 2, maxLength: 15 }), (values) => {
    const { mean, interval } = estimateMean(
      values.map((value, task) => ({ task, value })),
      ({ value }) => value,
    )
    const order = [Math.min(...values), interval[0], mean, interval[1], Math.max(...values)]
    expect(order).toEqual(order.toSorted((a, b) => a - b))
  })
  fc.assert(property, { seed: 10, numRuns: 40 })
})
