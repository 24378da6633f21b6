import { availableParallelism } from 'node:os'
import { type IsolateDriver, type Sandbox, type SandboxOptions, SandboxStopped } from '@errand/core/driver'
import { endScript, type Script, Thread } from './thread.ts'

/** A script that has waited this long, as for a person, gives its thread to the queue and later replays its journal. */
const PARKED_MS = 2000
/** Only a script that is this cheap to replay does so. The count of turns also bounds how often one run can. */
const REPLAYABLE = { turns: 32, ms: 1000 }
const IDLE_MS = 30_000

const CLOSED = new Error('The sandbox is closed.')

const hasLasted = (thread: Thread, ms: number): boolean => performance.now() - thread.since >= ms

function isParked(thread: Thread): boolean {
  const { turns, ms } = (thread.script as Script).history
  return hasLasted(thread, PARKED_MS) && turns <= REPLAYABLE.turns && ms <= REPLAYABLE.ms
}

/** Gives each script a thread to itself. There are at most `size`, and further scripts queue in order of arrival. */
export function createPool(entry: URL, size: number): Pick<IsolateDriver, 'open' | 'dispose'> {
  const cores = availableParallelism()
  const queue = new Set<Script>()
  let threads: Thread[] = []
  let timer: { handle: NodeJS.Timeout; ms: number } | undefined

  const inState = (...states: Thread['state'][]): Thread[] => threads.filter(({ state }) => states.includes(state))
  const isShort = (): boolean => queue.size > inState('starting', 'resetting').length

  function failQueue(error: Error): void {
    for (const script of queue) endScript(script, error)
    queue.clear()
  }

  function balance(failedStart?: Error): void {
    threads = threads.filter(({ state }) => state !== 'ended')
    if (failedStart && threads.length === 0) failQueue(failedStart)

    for (const thread of inState('ready')) {
      const [script] = queue
      if (!script?.turn) break
      queue.delete(script)
      thread.open(script, script.turn.message)
      script.options.onQueued?.(false)
    }
    // Threads start a few at a time: a burst of short scripts is over before many could.
    while (!failedStart && isShort() && threads.length < size && inState('starting').length < cores) {
      threads.push(new Thread(entry, balance))
    }
    for (const thread of threads) thread.hold(queue.size > 0 || thread.script !== undefined)
    if (queue.size > 0) sweepIn(PARKED_MS / 4)
    else if (threads.length > 1) sweepIn(IDLE_MS)
  }

  function sweepIn(ms: number): void {
    if (timer && timer.ms <= ms) return
    clearTimeout(timer?.handle)
    timer = { handle: setTimeout(sweep, ms).unref(), ms }
  }

  function sweep(): void {
    timer = undefined
    for (const thread of inState('waiting')) {
      if (threads.length >= size && isShort() && isParked(thread)) thread.vacate(new SandboxStopped('lost'))
    }
    for (const thread of inState('ready').slice(1)) if (hasLasted(thread, IDLE_MS)) void thread.end(CLOSED)
    balance()
  }

  function open(options: SandboxOptions): Sandbox {
    const script: Script = { options, history: { turns: 0, ms: 0 } }
    return {
      turn: (message) =>
        new Promise((resolve, reject) => {
          if (script.ended) throw script.ended
          script.turn = { message, resolve, reject }
          if (script.thread) return script.thread.turn(message)
          queue.add(script)
          options.onQueued?.(true)
          balance()
        }),
      close() {
        queue.delete(script)
        script.thread?.vacate(CLOSED)
        endScript(script, CLOSED)
        balance()
      },
    }
  }

  async function dispose(): Promise<void> {
    const disposed = new Error('The driver was disposed.')
    failQueue(disposed)
    await Promise.all(threads.map((thread) => thread.end(disposed)))
  }

  return { open, dispose }
}
