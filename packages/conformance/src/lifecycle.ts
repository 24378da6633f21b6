import { type CodeModeEvent, createCodeMode, type IsolateDriver, type RunResult, SandboxStopped } from '@errand/core'
import { expect } from 'chai'
import { makeTools } from './tools.ts'

const codeOf = (run: RunResult): string => (run.status === 'failed' ? run.error.code : run.status)

/** Behaviour that takes more than one script and its outcome to show. */
export const lifecycle: Record<string, (driver: IsolateDriver) => Promise<void>> = {
  async 'nothing of an earlier script remains'(driver) {
    const { run } = createCodeMode({ driver })
    const source =
      'const seen = [globalThis.left, [].left]\nglobalThis.left = Array.prototype.left = 1\nreturn [seen, Math.random()]'
    const results: unknown[][] = []
    for (let round = 0; round < 5; round++) results.push(((await run(source)) as { result: unknown[] }).result)
    for (const [seen] of results) expect(seen).to.deep.equal([null, null])
    expect(new Set(results.map(([, random]) => random)).size).to.equal(5)
  },

  async 'scripts that run at once keep apart'(driver) {
    const { run } = createCodeMode({ driver, tools: makeTools().tools })
    const numbers = Array.from({ length: 24 }, (_, n) => n)
    const runs = await Promise.all(
      numbers.map((n) => run(`globalThis.n = ${n}\nawait tools.slow({ ms: 20 })\nreturn n`)),
    )
    expect(runs.map((each) => each.status === 'completed' && each.result)).to.deep.equal(numbers)
  },

  async 'a log arrives while the script still runs, and aborting ends it'(driver) {
    const abort = new AbortController()
    const onEvent = ({ type }: CodeModeEvent): unknown => type === 'code_mode:console' && abort.abort()
    const { run } = createCodeMode({ driver })
    const aborted = await run('console.log("going")\nfor (;;) {}', { signal: abort.signal, onEvent })
    expect([codeOf(aborted), aborted.logs]).to.deep.equal(['ABORTED', ['going']])
    expect(await run('return 1')).to.include({ result: 1 })
  },

  async 'waiting is not CPU time, and computing is'(driver) {
    const { run } = createCodeMode({ driver, tools: makeTools().tools, limits: { cpuMs: 500 } })
    expect(await run('return await tools.slow({ ms: 700 })')).to.include({ result: 700 })
    expect(codeOf(await run('for (;;) {}'))).to.equal('CPU_LIMIT')
    expect(await run('return 1')).to.include({ result: 1 })
  },

  async 'a lost sandbox is replayed, and no call or log repeats'(driver) {
    let turns = 0
    const flaky: IsolateDriver = {
      ...driver,
      open(options) {
        const sandbox = driver.open(options)
        const turn = async (message: string): Promise<string> => {
          const reply = await sandbox.turn(message)
          if ([2, 5].includes(++turns)) throw new SandboxStopped('lost')
          return reply
        }
        return { turn, close: () => sandbox.close() }
      },
    }
    const { tools, effects } = makeTools()
    const source =
      'for (const id of [1, 2, 3]) {\n  console.log(id)\n  await tools.invoice({ id, at: Date.now(), key: crypto.randomUUID() })\n}\nreturn "sent"'
    expect(await createCodeMode({ driver: flaky, tools }).run(source)).to.deep.include({
      result: 'sent',
      logs: ['1', '2', '3'],
    })
    expect(effects).to.deep.equal(['invoice 1', 'invoice 2', 'invoice 3'])
  },

  async 'a paused run resumes with its time and randomness'(driver) {
    const { tools, effects } = makeTools()
    const { run, resume } = createCodeMode({ driver, tools, approve: () => 'suspend' })
    const paused = await run(`const drawn = [Date.now(), Math.random(), new Date().getTime(), performance.now()]
      console.log(drawn)
      await Promise.race([tools.slow({ ms: 5 }), new Promise((r) => setTimeout(r, 5))])
      await Promise.all([tools.refund({ id: 1 }), tools.invoice({ id: 2 }), tools.refund({ id: 3 })])
      return JSON.stringify(drawn)`)
    if (paused.status !== 'suspended') expect.fail(JSON.stringify(paused))
    expect(paused.approvals.map(({ input }) => input)).to.deep.equal([{ id: 1 }, { id: 3 }])
    const done = await resume(paused.runId, Object.fromEntries(paused.approvals.map(({ id }) => [id, true])))
    expect(done).to.deep.include({ result: paused.logs[0], logs: paused.logs })
    expect(effects).to.deep.equal(['invoice 2', 'refund 1', 'refund 3'])
  },

  async 'strings, images and stored values cross'(driver) {
    const { run } = createCodeMode({ driver })
    const strings = { shell: 'echo "${HOME:-`pwd`}"\n\t\\' }
    const first = await run('store("kept", [strings.shell])\nimage("data:image/png;base64,AAAA")', {
      strings,
      sessionId: 'a',
    })
    expect(first.images).to.deep.equal([{ data: 'AAAA', mimeType: 'image/png' }])
    expect(await run('return await load("kept")', { sessionId: 'a' })).to.deep.include({ result: [strings.shell] })
  },

  async "a skill runs in its caller's sandbox"(driver) {
    const skill_times = { source: 'const { count }: any = await tools.stock()\nreturn count * input.by' }
    const { run } = createCodeMode({ driver, tools: makeTools().tools, getSkillBindings: () => ({ skill_times }) })
    expect(await run('return await skill_times({ by: 3 })')).to.include({ result: 21 })
  },

  async 'a long list of rows arrives whole'(driver) {
    const rows = Array.from({ length: 300 }, (_, id) => ({ id, hash: new Uint8Array([id]), note: null }))
    const { run } = createCodeMode({ driver, tools: { list: { execute: () => ({ rows }) } } })
    expect(await run('return await tools.list()')).to.deep.include({ result: { rows } })
  },

  async 'megabytes cross in both directions'(driver) {
    const { run } = createCodeMode({ driver, tools: makeTools().tools })
    const source = 'const value = "é😀x".repeat(500_000)\nreturn (await tools.echo({ value })) === value'
    expect(await run(source)).to.include({ result: true })
  },
}
