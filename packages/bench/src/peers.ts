/** Errand beside its peers. The contestants take turns, round by round, so that a noisy spell falls on them all. */
import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { contestants } from './contestants.ts'
import { median, ms, percentile, printHead, printRow } from './figures.ts'
import { workloads } from './workloads.ts'

const WARM_UP_ROUNDS = 1
const ROUNDS = 5
const COLD_STARTS = 9

type Times = Map<string, number[]>

const names = Object.keys(contestants)

function timesFrom(heat: ChildProcess): Promise<number[]> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error(`${heat.spawnargs.slice(-2).join(' on ')} failed.`))
    heat.once('exit', fail).once('message', (times) => {
      heat.off('exit', fail)
      resolve(times as number[])
    })
  })
}

async function enter(name: string, workload: string): Promise<{ heat: ChildProcess; coldStart: number[] }> {
  // TanStack's driver holds isolated-vm in the host's own process, which asks for this flag.
  const execArgv = name === 'tanstack' ? ['--no-node-snapshot', '--no-warnings'] : ['--no-warnings']
  const heat = fork(new URL('heat.ts', import.meta.url), [name, workload], { execArgv })
  return { heat, coldStart: await timesFrom(heat) }
}

async function leave(heat: ChildProcess): Promise<void> {
  heat.disconnect()
  await once(heat, 'exit')
}

async function race(workload: string): Promise<Times> {
  const heats = new Map<string, ChildProcess>()
  const times: Times = new Map(names.map((name) => [name, []]))
  for (const name of names) heats.set(name, (await enter(name, workload)).heat)
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [name, heat] of heats) {
      heat.send('round')
      const taken = await timesFrom(heat)
      if (round >= 0) times.get(name)?.push(...taken)
    }
  }
  await Promise.all([...heats.values()].map(leave))
  return times
}

async function raceColdStarts(): Promise<Times> {
  const times: Times = new Map(names.map((name) => [name, []]))
  for (let round = 0; round < COLD_STARTS; round++) {
    for (const name of names) {
      const { heat, coldStart } = await enter(name, 'small')
      times.get(name)?.push(...coldStart)
      await leave(heat)
    }
  }
  return times
}

function report(title: string, times: Times): void {
  const isPeer = (name: string): boolean => !!contestants[name]?.isPeer
  const bestPeer = Math.min(...names.filter(isPeer).map((name) => median(times.get(name) ?? [])))
  const cells = [...times].map(([name, taken]) => {
    const tail = taken.length >= 100 ? ` (p99 ${ms(percentile(taken, 0.99))})` : ''
    return `${ms(median(taken))}${tail}${isPeer(name) ? '' : `, **${(bestPeer / median(taken)).toFixed(2)}×**`}`
  })
  printRow([title, ...cells])
}

/** @param only The workloads to run, or all of them if it is empty. */
export async function racePeers(only: string[]): Promise<void> {
  const isWanted = (name: string): boolean => !only.length || only.includes(name)
  printHead(['Median ms, and speed against the better peer', ...Object.values(contestants).map(({ title }) => title)])
  for (const [name, { title }] of Object.entries(workloads)) if (isWanted(name)) report(title, await race(name))
  if (isWanted('cold')) report('From first import to first result', await raceColdStarts())
}
