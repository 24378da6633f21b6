import { expect, test } from 'vitest'
import { competent, isJudge, marks, openBench } from './loopback/bench.ts'

test('judging reruns nothing, skips what has a verdict, and --rejudge grades again', async () => {
  let mark = 10
  const bench = await openBench((request) => (isJudge(request) ? marks(mark) : competent(request)))
  await bench.run('capture --models groq:earlier')
  await bench.run('capture --models groq:first,groq:second --repeats 2')
  expect(bench.results().models).toMatchObject([
    { rating: null, code: { runs: 2 }, direct: { runs: 2 } },
    { rating: null },
  ])

  const requestsOf = async (line) => {
    bench.requests.length = 0
    expect((await bench.run(line)).code).toBe(0)
    expect(bench.requests.every(isJudge)).toBe(true)
    return bench.requests.length
  }
  expect(await requestsOf('judge --models groq:first')).toBe(2)
  expect(bench.requests[0].prompt).toContain('tools.getCustomer')
  expect(bench.requests[0].prompt).not.toContain('groq')
  expect(await requestsOf('eval --judge-latest')).toBe(2)
  expect(await requestsOf('judge')).toBe(0)
  mark = 4
  expect(await requestsOf('eval --rejudge --judge openai:other')).toBe(4)
  expect(bench.results().models[0]).toMatchObject({
    judges: ['openai:other'],
    qualities: { accuracy: { mean: 4, runs: 2 } },
  })
  expect((await bench.run('judge --models groq:earlier')).stderr).toContain(
    'The latest capture does not have groq:earlier',
  )
})

test.each([
  ['an error', { status: 500, message: 'Down.' }],
  ['prose', { text: 'Looks good to me.' }],
  ['marks out of range', marks(11)],
  ['a refused key', { status: 401, message: 'No.' }],
])('a judge that gives %s costs the model nothing', async (_, failure) => {
  let works = 0
  const bench = await openBench((request) => (isJudge(request) && works-- <= 0 ? failure : competent(request)))
  const untouched = { stability: { tier: 5 }, code: { errors: 0, correct: { mean: 1 } } }

  const { code, stdout } = await bench.run('eval --models groq:a --repeats 2 --judge compatible:judge')
  expect(code).toBe(1)
  expect(stdout).toContain('not judged')
  expect(bench.results().models).toMatchObject([{ ...untouched, rating: null }])

  const halfJudged = [{ ...untouched, rating: { score: 1, stars: 3 }, qualities: { accuracy: { runs: 1 } } }]
  works = 1
  await bench.run('judge --judge compatible:judge')
  expect(bench.results().models).toMatchObject(halfJudged)
  await bench.run('judge --rejudge')
  expect(bench.results().models).toMatchObject(halfJudged)
})

test("the judge's missing key is named, and the capture is kept", async () => {
  const bench = await openBench()
  bench.env.ANTHROPIC_API_KEY = undefined
  expect((await bench.run('eval --models groq:a')).stderr).toContain('cannot be used: ANTHROPIC_API_KEY is not set.')
  expect(bench.results().runs).toHaveLength(2)
})

test('stability reaches back into earlier captures', async () => {
  let lazy = true
  const bench = await openBench((request) => (lazy ? { text: 'I would rather not.' } : competent(request)))
  await bench.run('capture --models groq:a --repeats 3')
  lazy = false
  await bench.run('capture --models groq:a --repeats 3')
  expect(bench.results().models[0].stability).toEqual({ tier: 3, stable: 3, runs: 5 })
})
