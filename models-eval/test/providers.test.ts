import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCodeModeSystemPrompt } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { describe, expect, test } from 'vitest'
import { models } from '../eval-config.ts'
import { ollamaAddress } from '../src/models/ollama.ts'
import { openShop } from '../src/work/shop.ts'
import { competent, inCode, isJudge, openBench } from './loopback/bench.ts'
import { closedAddress } from './loopback/server.ts'

describe.each(['ollama', 'anthropic', 'openai', 'gemini', 'xai', 'groq', 'compatible'])('%s', (provider) => {
  const id = `${provider}:unlisted`

  test('runs both modes and judges, with no coaching', async () => {
    const bench = await openBench()
    const { code, stderr } = await bench.run(`eval --models ${id} --judge ${id}`)
    expect(code, stderr).toBe(0)

    const { runs, models } = bench.results()
    const telemetry = {
      turns: 2,
      toolCalls: 1,
      shopCalls: 1,
      firstTry: true,
      tokens: { input: 200, output: 20, total: 220 },
      timeToFirstTokenMs: expect.any(Number),
      wallMs: expect.any(Number),
    }
    expect(runs).toMatchObject([
      { mode: 'code', correct: true, telemetry: { ...telemetry, successfulExecuteCalls: 1 } },
      { mode: 'direct', correct: true, telemetry },
    ])
    const group = provider === 'ollama' || provider === 'compatible' ? 'local' : 'cloud'
    expect(models).toMatchObject([{ model: id, group, rating: { score: 1, stars: 3 } }])

    const [first, , direct] = bench.requests
    const { tools } = openShop()
    expect(first).toMatchObject({ provider, model: 'unlisted', tools: ['execute_typescript'] })
    expect(first.key).toBe(bench.env[`${provider.toUpperCase()}_API_KEY`])
    expect(first.system).toBe(createCodeModeSystemPrompt({ driver: createQuickJSIsolateDriver(), tools }))
    expect(direct).toMatchObject({ system: undefined, prompt: first.prompt })
    expect(direct.tools.toSorted()).toEqual(Object.keys(tools).sort())
  })

  test('usage that is missing from one turn makes the tokens unknown', async () => {
    const bench = await openBench((request) => ({
      ...competent(request),
      ...(request.results.length && { usage: null }),
    }))
    await bench.run(`capture --models ${id}`)
    expect(bench.results().models).toMatchObject([
      { tokenEfficiencyTier: null, code: { tokens: null, correct: { mean: 1 } } },
    ])
  })

  test('a refused key is named, and is in no log or file', async () => {
    const bench = await openBench((request) =>
      request.model === 'unlisted' ? { status: 401, message: `Bad key: ${request.key}` } : competent(request),
    )
    const { stdout, stderr } = await bench.run(`capture --models ${id},groq:other`)
    expect(stderr).toContain(`Skipping ${id}: HTTP 401`)
    expect(bench.results().models.map(({ model }) => model)).toEqual(['groq:other'])
    const files = readdirSync(bench.out, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
    const saved = files.map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
    expect([stdout, stderr, ...saved].join()).not.toContain('made-up-key')
  })
})

test('with no flag every listed model runs, and --ollama-only keeps the local ones', async () => {
  const bench = await openBench()
  const ran = () => [...new Set(bench.results().runs.map(({ model }) => model))]
  await bench.run('eval')
  expect(ran()).toEqual(models.map(({ id }) => id))
  await bench.run('capture --ollama-only')
  expect(ran()).toEqual(models.map(({ id }) => id).filter((id) => id.startsWith('ollama:')))
  await bench.run('capture --models gpt-oss:20b,gpt-4o-mini,openai:gpt-4o-mini')
  expect(ran()).toEqual(['ollama:gpt-oss:20b', 'openai:gpt-4o-mini'])
})

test("a provider's warning is shown once", async () => {
  const { stderr } = await (await openBench()).run('capture --models anthropic:unlisted')
  expect(stderr.match(/^Warning for unlisted: .*output tokens/gm)).toHaveLength(1)
})

test('a missing key and a stopped Ollama are named, get no score, and the others go on', async () => {
  const bench = await openBench()
  const stopped = await closedAddress()
  Object.assign(bench.env, { OLLAMA_HOST: stopped, OPENAI_API_KEY: ' ', COMPATIBLE_BASE_URL: undefined })
  const { code, stderr } = await bench.run('eval --models ollama:a,openai:b,compatible:c,groq:d')
  expect(code).toBe(0)
  expect(stderr).toContain('Skipping openai:b: OPENAI_API_KEY is not set.')
  const { models, notRun } = bench.results()
  expect(models.map(({ model }) => model)).toEqual(['groq:d'])
  expect(notRun).toEqual({
    'ollama:a': `Ollama does not answer at ${stopped}. Start it with "ollama serve", or set OLLAMA_HOST.`,
    'openai:b': 'OPENAI_API_KEY is not set.',
    'compatible:c': 'COMPATIBLE_BASE_URL is not set.',
  })
})

test('an Ollama model that is not pulled, or whose context is too small, is not run', async () => {
  const bench = await openBench()
  Object.assign(bench.ollama, { missing: ['a'], contextTokens: 4096 })
  const { code, stderr } = await bench.run('eval --models ollama:a,ollama:b')
  expect(stderr).toContain('ollama pull a')
  expect(stderr).toContain('OLLAMA_CONTEXT_LENGTH=40960')
  expect({ code, requests: bench.requests, captures: readdirSync(bench.out) }).toEqual({
    code: 1,
    requests: [],
    captures: [],
  })
})

test('a model whose every request is refused has no score, and is not judged', async () => {
  const bench = await openBench(() => ({ status: 400, message: 'API key not valid.' }))
  expect((await bench.run('eval --models gemini:a')).code).toBe(1)
  expect(bench.results()).toMatchObject({
    models: [],
    notRun: { 'gemini:a': 'It never answered. HTTP 400: API key not valid.' },
  })
  expect(bench.requests.filter(isJudge)).toEqual([])
})

test('a spent quota keeps the runs so far, and a model that missed a task is not rated', async () => {
  const bench = await openBench((request) =>
    request.prompt.includes('C042') && inCode(request) ? { status: 429, message: 'Quota.' } : competent(request),
  )
  const { stdout } = await bench.run('eval --models groq:a --tasks single-lookup,customer-spend')
  expect(bench.results().models).toMatchObject([{ complete: false, rating: null, speedTier: null, code: { runs: 1 } }])
  expect(stdout).toContain('Stopped early. HTTP 429')
})

test.each([
  ['gpu-box', 'http://gpu-box:11434'],
  ['gpu-box:8080', 'http://gpu-box:8080'],
  [':8080', 'http://127.0.0.1:8080'],
  ['https://gpu-box/', 'https://gpu-box'],
  ['http://gpu-box:8080/v1', 'http://gpu-box:8080'],
])('OLLAMA_HOST=%s is %s', (host, address) => expect(ollamaAddress(host)).toBe(address))

test('pull-models.sh pulls each listed Ollama model, past one that fails', async () => {
  const { out } = await openBench()
  writeFileSync(join(out, 'ollama'), '#!/bin/sh\necho "ollama $*"\n[ "$2" != gpt-oss:20b ]\n', { mode: 0o755 })
  const { status, stdout, stderr } = spawnSync(join(import.meta.dirname, '../pull-models.sh'), {
    env: { PATH: `${out}:/usr/bin:/bin` },
    encoding: 'utf8',
  })
  const listed = models.filter(({ id }) => id.startsWith('ollama:')).map(({ id }) => id.replace(':', ' pull '))
  expect(stdout.match(/^ollama .*/gm)).toEqual(listed)
  expect({ status, stderr }).toEqual({ status: 1, stderr: 'Could not pull gpt-oss:20b.\n' })
})
