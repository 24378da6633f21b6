import { execFile, fork } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { promisify } from 'node:util'
import { createMemoryStore } from '@errand/core'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { killHosts } from './kills.ts'
import { openStore } from './open-store.ts'
import { scratch } from './scratch.ts'

export const lasting = (replaces = 0, life = 600_000) => ({ replaces, expiresAt: Date.now() + life, evictable: false })

export async function open(place) {
  const store = await openStore(place)
  onTestFinished(store.close)
  return store
}

const approveAll = ({ approvals }) => Object.fromEntries(approvals.map(({ id }) => [id, true]))

/** Starts hosts that share a place, each in its own process. */
async function startHosts(place, count, limits = {}) {
  const file = join(scratch(), 'effects')
  writeFileSync(file, '')
  const start = async () => {
    const child = fork(join(import.meta.dirname, 'host.ts'), [JSON.stringify({ place, effects: file, limits })], {
      execArgv: [],
    })
    const exited = once(child, 'exit')
    const kill = async () => {
      child.kill('SIGKILL')
      await exited
    }
    onTestFinished(kill)
    const answer = () => Promise.race([once(child, 'message').then(([message]) => message), exited.then(() => 'died')])
    expect(await answer()).toBe('ready')
    return {
      kill,
      ask: (...request) => {
        child.send(request)
        return answer()
      },
    }
  }
  const hosts = await Promise.all(Array.from({ length: count }, start))
  return { hosts, effects: () => readFileSync(file, 'utf8').split('\n').slice(0, -1) }
}

/**
 * What every database passes.
 * @param newPlace Gives an empty file or schema.
 * @param countRows Counts the table's rows, behind the store's back.
 */
export function storeSuite(newPlace, countRows) {
  test('agrees with the memory store on any series of operations, and repeats no version', async () => {
    const store = await open(await newPlace())
    const step = fc.record({
      op: fc.constantFrom('create', 'replace', 'stale', 'expire', 'delete'),
      key: fc.constantFrom('a', 'A', "'; --", 'é😀', '$1'),
      text: fc.string({ unit: 'grapheme' }),
    })
    let round = 0
    const agrees = async (steps) => {
      const prefix = round++
      const sides = [store, createMemoryStore()].map((each) => ({ each, versions: [] }))
      for (const { op, key: name, text } of steps) {
        const key = `${prefix}:${name}`
        const outcomes = []
        for (const { each, versions } of sides) {
          const current = (await each.get(key))?.version ?? 0
          const replaces = op === 'create' ? 0 : op === 'stale' ? (versions[0] ?? 0) : current
          const version = await (op === 'delete'
            ? each.delete(key)
            : each.put(key, text, lasting(replaces, op === 'expire' ? -1 : 600_000)))
          expect(versions).not.toContain(version)
          if (version) versions.push(version)
          outcomes.push([version > 0, (await each.get(key))?.text])
        }
        expect(outcomes[0]).toEqual(outcomes[1])
      }
    }
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 20 }), agrees), {
      seed: 1,
      numRuns: 20,
    })
  })

  test('agrees with the memory store on any series of commits, and on each list', async () => {
    const [store, memory] = [await open(await newPlace()), createMemoryStore()]
    const [now, sessions] = [Date.now(), [undefined, 'a', "'; --\0"]]
    const statuses = ['running', 'interrupted', 'suspended', 'completed', 'failed']
    const commit = fc.record({
      run: fc.nat(11),
      skip: fc.constantFrom(1, 1, 1, 0),
      entries: fc.array(fc.record({ text: fc.string({ unit: 'binary' }) }, { noNullPrototype: true }), {
        maxLength: 2,
      }),
      status: fc.option(fc.constantFrom(...statuses)),
      due: fc.constantFrom(undefined, -1000, 600_000),
    })
    for (const { run, skip, entries, status, due } of await fc.sample(commit, { seed: 1, numRuns: 150 })) {
      const runId = `run${run}`
      const version = (memory.readRun(runId, 0)?.version ?? 0) + skip
      const fixed = {
        format: 2,
        runId,
        sessionId: sessions[run % 3],
        practice: run === 0,
        startedAt: run >> 1,
        recoveries: 0,
      }
      const times = {
        dueAt: (due ?? (status === 'running' || !status ? 600_000 : Number.NaN)) + now + run || undefined,
        expiresAt: now + 600_000,
      }
      const head = status || version === 1 ? { ...fixed, ...times, status: status ?? 'running' } : undefined
      if (!version) continue
      const written = { runId, version, entries, head, isHeld: version > 1 && run % 2 === 0, chars: 1 }
      expect(await store.writeRun(written)).toBe(memory.writeRun(written))
      for (const after of [0, version - 1])
        expect(await store.readRun(runId, after)).toEqual(memory.readRun(runId, after))
    }
    for (const sessionId of sessions) {
      for (const more of [
        { isDue: true },
        { after: { startedAt: 3, runId: 'run7' } },
        ...statuses.map((status) => ({ status })),
      ]) {
        const query = { practice: false, sessionId, limit: 3, ...more }
        expect(await store.listRuns(query)).toEqual(memory.listRuns(query))
      }
    }
  })

  test('a few real kills, at any moment, double and lose no write', async () => {
    expect(await killHosts(await newPlace(), scratch(), 8)).toMatchObject({ kills: 8 })
  })

  test('a host with a small heap outlives many large logs that are stored, read and resumed at once', async () => {
    const host = [join(import.meta.dirname, 'small-host.ts'), JSON.stringify(await newPlace())]
    const { stdout } = await promisify(execFile)(process.execPath, ['--max-old-space-size=256', ...host])
    expect(JSON.parse(stdout)).toEqual(['LIMIT_EXCEEDED', 'completed', 'suspended'])
  }, 240_000)

  test('holds a large text, long keys and a far expiry', async () => {
    const store = await open(await newPlace())
    const text = 'é"😀\\'.repeat(4_000_000)
    const long = randomBytes(5000).toString('hex')
    await store.put(`${long}a`, text, lasting(0, Number.MAX_SAFE_INTEGER))
    await store.put(`${long}b`, '007', lasting())
    expect((await store.get(`${long}a`)).text === text).toBe(true)
    expect((await store.get(`${long}b`)).text).toBe('007')
  })

  test('deletes expired rows, and no others', async () => {
    const place = await newPlace()
    const store = await open(place)
    for (let key = 0; key < 120; key++) await store.put(`${key}`, 'old', lasting(0, 60_000))
    await store.put('kept', 'new', lasting())
    const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 120_000)
    onTestFinished(() => clock.mockRestore())
    expect((await store.get('kept')).text).toBe('new')
    expect(await countRows(place)).toBe(1)
  })

  test('hosts that create the table and then write one key, all at once, lose no write', async () => {
    const place = await newPlace()
    const { hosts } = await startHosts(place, 3)
    await Promise.all(hosts.map(({ ask }) => ask('increment', 40)))
    expect((await (await open(place)).get('count')).text).toBe('120')
  })

  test('a run pauses in a host that is then killed, and goes on in another, once however often it is resumed', async () => {
    const {
      hosts: [a, b, c],
      effects,
    } = await startHosts(await newPlace(), 3)
    const source = `const id = crypto.randomUUID()
      console.log(id, "\\0\\ud800")
      await tools.invoice({ id: 1 })
      return [id, await Promise.all([2, 3].map((id) => tools.refund({ id })))]`
    const paused = await a.ask('run', source)
    expect(paused.approvals).toHaveLength(2)
    await a.kill()

    const done = await b.ask('resume', paused.runId, approveAll(paused))
    expect(done).toMatchObject({ status: 'completed', result: [paused.logs[0].slice(0, 36), [2, 3]] })
    for (const { ask } of [b, c]) expect(await ask('resume', paused.runId, approveAll(paused))).toEqual(done)
    expect(effects().sort()).toEqual(['invoice 1', 'refund 2', 'refund 3'])
  })

  test('two hosts that resume at once cause one effect', async () => {
    const { hosts, effects } = await startHosts(await newPlace(), 2)
    const ids = [1, 2, 3, 4, 5, 6, 7, 8]
    for (const id of ids) {
      const paused = await hosts[id % 2].ask('run', `return tools.refund({ id: ${id} })`)
      const runs = await Promise.all(hosts.map(({ ask }) => ask('resume', paused.runId, approveAll(paused))))
      expect(runs).toContainEqual(expect.objectContaining({ status: 'completed', result: id }))
    }
    expect(effects()).toEqual(ids.map((id) => `refund ${id}`))
  })

  test('a host killed in mid-resume leaves its call unknown, and it never runs again', async () => {
    const {
      hosts: [a, b],
      effects,
    } = await startHosts(await newPlace(), 2)
    const paused = await a.ask('run', 'await tools.refund({ id: 1 })\nawait tools.invoice({ id: 2, hang: true })')
    const resumed = a.ask('resume', paused.runId, approveAll(paused))
    await vi.waitUntil(() => effects().length === 2, { timeout: 60_000 })
    await a.kill()
    expect(await resumed).toBe('died')

    const after = await b.ask('resume', paused.runId, approveAll(paused))
    expect(['running', 'interrupted']).toContain(after.status)
    expect(after.calls.map(({ tool, status }) => `${tool} ${status}`)).toEqual(['refund ok', 'invoice unknown'])
    const retry = await b.ask(
      'run',
      `// @options: {"retry_of": "${paused.runId}"}\nawait tools.invoice({ id: 2, hang: true })`,
    )
    expect(retry.status).toBe('failed')
    expect(effects()).toEqual(['refund 1', 'invoice 2'])
  })

  test('a paused run expires', async () => {
    const {
      hosts: [a, b],
      effects,
    } = await startHosts(await newPlace(), 2, { pausedTimeout: 50 })
    const paused = await a.ask('run', 'await tools.refund({ id: 1 })')
    await setTimeout(100)
    expect((await b.ask('resume', paused.runId, approveAll(paused))).error.message).toContain('expired')
    expect(effects()).toEqual([])
  })

  test('a session and a retry cross hosts, and never sessions', async () => {
    const {
      hosts: [a, b],
      effects,
    } = await startHosts(await newPlace(), 2)
    const [mine, other] = [{ sessionId: 'ann\0\ud800' }, { sessionId: 'ann\0\ud801' }]
    await Promise.all([a.ask('run', 'store("a", 1)', mine), b.ask('run', 'store("b", 2)', mine)])
    const read = 'return [await load("a"), await load("b")]'
    expect((await b.ask('run', read, mine)).result).toEqual([1, 2])
    expect((await b.ask('run', read, other)).result).toEqual([null, null])
    await a.ask('endSession', mine.sessionId)
    expect((await b.ask('run', read, mine)).result).toEqual([null, null])

    const failed = await a.ask('run', 'for (const id of [1, 2]) await tools.invoice({ id })\nthrow 1', mine)
    const retry = `// @options: {"retry_of": "${failed.runId}"}\nfor (const id of [1, 2, 3]) await tools.invoice({ id })`
    expect((await b.ask('run', retry, other)).error.code).toBe('POLICY_ERROR')
    expect((await b.ask('run', retry, mine)).status).toBe('completed')
    expect(effects()).toEqual(['invoice 1', 'invoice 2', 'invoice 3'])
  })
}
