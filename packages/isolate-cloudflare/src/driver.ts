import { type IsolateDriver, type Sandbox, type SandboxOptions, SandboxStopped } from '@errand/core/driver'
import type { WorkerSettings } from './dynamic-worker.ts'

/** Starts a Dynamic Worker, here or far away. */
export type StartWorker = (settings: WorkerSettings, log: (text: string) => void) => Promise<Sandbox>

/** What a run's next sandbox must know of those that it has lost. */
interface History {
  skills: Set<string>
  /** The most turns that one of them has taken. */
  furthest: number
  /** How many have been lost since that last grew. */
  setbacks: number
}

/** The wait before each new attempt, by the number of setbacks. */
const BACK_OFF_MS = [0, 0, 100, 300, 1000, 2000, 4000]
/** Core opens the next sandbox at once, unless the run has ended. */
const HISTORY_MS = 1000
const SKILL_LINE = /\nskill\t\d+\t([^\t]*)/g

/** A driver whose sandboxes are Dynamic Workers. When one is lost, core opens another and replays the journal in it. */
export function createWorkerDriver(start: StartWorker): IsolateDriver {
  /** By the run's first message, which holds its random seed. */
  const histories = new Map<string, History>()
  const closers = new Set<(why: Error) => void>()

  function open({ onLog, onQueued, ...settings }: SandboxOptions): Sandbox {
    let run: { key: string; history: History } | undefined
    let worker: Sandbox | undefined
    let turns = 0
    let closed: Error | undefined
    let interrupt: (why: Error) => void = () => {}

    function close(why: Error): void {
      if (!closers.delete(close)) return
      closed = why
      interrupt(why)
      worker?.close()
    }

    async function begin({ skills, setbacks }: History): Promise<Sandbox> {
      onQueued?.(true)
      if (BACK_OFF_MS[setbacks]) await new Promise((resolve) => setTimeout(resolve, BACK_OFF_MS[setbacks]))
      if (closed) throw closed
      const started = await start({ ...settings, skills: [...skills] }, onLog)
      if (!closed) {
        onQueued?.(false)
        return started
      }
      started.close()
      throw closed
    }

    function handOver(lost: SandboxStopped, key: string, history: History): SandboxStopped {
      histories.set(key, history)
      setTimeout(() => histories.get(key) === history && histories.delete(key), HISTORY_MS).unref?.()
      return lost
    }

    async function turn(message: string): Promise<string> {
      if (closed) throw closed
      run ??= { key: message, history: { skills: new Set(), furthest: 0, setbacks: 0, ...histories.get(message) } }
      const { key, history } = run
      histories.delete(key)

      // A Worker cannot compile once it has started, so a skill that it lacks takes a new one.
      const known = history.skills.size
      for (const [, source] of message.matchAll(SKILL_LINE)) history.skills.add(source as string)
      if (worker && history.skills.size > known) {
        throw handOver(new SandboxStopped('lost', 'The script called too many different skills.'), key, history)
      }

      try {
        worker ??= await begin(history)
        const reply = await worker.turn(message)
        if (++turns > history.furthest) Object.assign(history, { furthest: turns, setbacks: 0 })
        return reply
      } catch (error) {
        if (closed || !(error instanceof SandboxStopped) || error.reason !== 'lost') throw error
        if (++history.setbacks < BACK_OFF_MS.length) throw handOver(error, key, history)
        throw new Error(`${error.message} It was tried ${history.setbacks} times, and no call was repeated.`)
      }
    }

    closers.add(close)
    return {
      turn: (message) =>
        new Promise((resolve, reject) => {
          interrupt = reject
          turn(message).then(resolve, reject)
        }),
      close: () => close(new Error('The sandbox is closed.')),
    }
  }

  async function dispose(): Promise<void> {
    for (const close of closers) close(new Error('The driver was disposed.'))
  }

  return { name: 'cloudflare', language: 'typescript', open, dispose }
}
