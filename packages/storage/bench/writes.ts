/** Durable writes beside as many bare commits: `.ci/postgres node packages/storage/bench/writes.ts`. */
import { DatabaseSync } from 'node:sqlite'
import { createCodeMode } from '@errand/core'
import { createQuickJSIsolateDriver } from '@errand/isolate-quickjs'
import { Pool } from 'pg'
import { openStore } from '../test/open-store.ts'
import { places } from './places.ts'

const ROUNDS = 7
const CREATE = 'CREATE TABLE IF NOT EXISTS bare (key TEXT PRIMARY KEY, body TEXT NOT NULL)'
const BODY = 'x'.repeat(100)

/** One insert in a transaction of its own, as durable as the store's. */
async function bareCommits(place: (typeof places)[string]): Promise<{ commit(): unknown; close(): unknown }> {
  if (typeof place === 'string') {
    const database = new DatabaseSync(`${place}.bare`)
    database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; ${CREATE}`)
    const insert = database.prepare('INSERT INTO bare VALUES (?, ?)')
    return { commit: () => insert.run(crypto.randomUUID(), BODY), close: () => database.close() }
  }
  const pool = new Pool(place)
  await pool.query(CREATE)
  return {
    commit: () => pool.query('INSERT INTO bare VALUES ($1, $2)', [crypto.randomUUID(), BODY]),
    close: () => pool.end(),
  }
}

/** The median of each, with the rounds interleaved. */
async function medians(...works: (() => Promise<unknown>)[]): Promise<number[]> {
  const times = works.map((): number[] => [])
  for (let round = -1; round < ROUNDS; round++) {
    for (const [index, work] of works.entries()) {
      const began = performance.now()
      await work()
      if (round >= 0) times[index]?.push(performance.now() - began)
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[ROUNDS >> 1] as number)
}

/** The server pauses before each sync, as a slower disk would. */
const SLOWER = '-c commit_delay=500 -c commit_siblings=0'

const all = Object.entries(places)
if (typeof places.PostgreSQL === 'object') {
  const connectionString = `${places.PostgreSQL.connectionString}?options=${encodeURIComponent(SLOWER)}`
  all.push(['PostgreSQL, 0.5 ms slower', { connectionString }])
}

console.log('| Store | Writes | Bare commits | In turn | Ratio | At once |\n|---|---|---|---|---|---|')
for (const [name, place] of all) {
  const [store, bare] = [await openStore(place), await bareCommits(place)]
  const options = {
    driver: createQuickJSIsolateDriver(),
    tools: { pay: { execute: () => 'paid' } },
    limits: { maxCalls: 10_000 },
  }
  const { run, dispose } = createCodeMode({ ...options, store })
  const script = (source: string) => async (): Promise<void> => {
    const result = await run(source)
    if (result.status !== 'completed') throw new Error(JSON.stringify(result))
  }
  for (const count of [1000, 4000]) {
    const [commits = 0, inTurn = 0, atOnce = 0] = await medians(
      async () => {
        for (let done = 0; done < count; done++) await bare.commit()
      },
      script(`for (let id = 0; id < ${count}; id++) await tools.pay({ id })`),
      script(`await Promise.all(Array.from({ length: ${count} }, (_, id) => tools.pay({ id })))`),
    )
    const ms = (time: number): string => `${time.toFixed(0)} ms`
    console.log(
      `| ${[name, count, ms(commits), ms(inTurn), `${(inTurn / commits).toFixed(2)}×`, ms(atOnce)].join(' | ')} |`,
    )
  }
  await Promise.all([dispose(), store.close(), bare.close()])
}
