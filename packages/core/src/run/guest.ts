import { RunFailure } from '../base/failure.ts'
import type { ResolvedLimits } from '../base/limits.ts'
import { type IsolateDriver, type Sandbox, type SandboxOptions, stopReasonOf } from '../driver/seam.ts'
import { OLDEST_REPLAYABLE, RUNTIME_VERSION } from '../protocol/messages.ts'
import { addSkillSources } from '../protocol/skill-lines.ts'
import { outOfCpu } from './deadline.ts'
import { outOfMemory } from './explain.ts'
import { receiveOutput } from './output.ts'
import type { Run } from './run.ts'
import { isSameReply, messageOf } from './turn-text.ts'

/** How many new sandboxes a run may have. A script that crashes its engine would crash every one. */
const ALLOWANCE = { lost: 50, crash: 2 }

function limitFailure(reason: 'memory' | 'stack' | 'cpu', limits: ResolvedLimits): RunFailure {
  if (reason === 'cpu') return outOfCpu(limits.cpuMs)
  if (reason === 'stack')
    return new RunFailure('SCRIPT_ERROR', 'Maximum call stack size exceeded', { name: 'RangeError' })
  return outOfMemory(limits)
}

export const engineOf = ({ name, version = '' }: IsolateDriver): string => `${name} ${version}`.trim()

/** Opens a sandbox for a run's script, which has not had a turn yet. */
export function openSandbox(
  { state, limits }: Run,
  driver: IsolateDriver,
  own: Partial<SandboxOptions> & Pick<SandboxOptions, 'onLog'>,
  skills = new Set<string>(),
): Sandbox {
  const { memoryLimit, maxStackBytes, cpuMs, maxLogChars, maxImageChars } = limits
  const { program, timeout, seed } = state
  const { source = '', stripped } = program ?? {}
  // An engine that compiles ahead must know of every skill before the replay begins.
  for (const { delivered } of state.turns ?? [])
    for (const [, line] of delivered) if (line?.startsWith('skill')) addSkillSources(`\n${line}`, skills)
  const settings = { source, stripped, memoryLimit, maxStackBytes, cpuMs, timeout, seed, maxLogChars, maxImageChars }
  const isEarly = state.start?.includes('"runtime":') === false || undefined
  const sandbox = driver.open(Object.assign(settings, { isEarly, skills }, own))
  return {
    turn(message) {
      addSkillSources(message, skills)
      return sandbox.turn(message)
    },
    close: () => sandbox.close(),
  }
}

/** A script's sandbox, made to outlive its engine: when one is lost, another is brought to the same state from the log. */
export class Guest {
  readonly #run: Run
  readonly #driver: IsolateDriver
  readonly #allowance = { ...ALLOWANCE }
  readonly #skills = new Set<string>()
  #sandbox?: Sandbox

  constructor(run: Run, driver: IsolateDriver) {
    this.#run = run
    this.#driver = driver
  }

  /** Brings a run back, so that it is known to replay before any of its calls is made. Gives its last reply. */
  restore(): Promise<string> {
    return this.#reply()
  }

  turn(message: string): Promise<string> {
    return this.#reply(message)
  }

  /** Brings a sandbox to the present, and gives its reply to the message or, with none, to the last that it had. */
  async #reply(message?: string): Promise<string> {
    const run = this.#run
    for (;;) {
      try {
        run.throwIfEnded()
        let reply = ''
        if (!this.#sandbox) {
          this.#sandbox = this.#open()
          if (run.state.turnCount > 0) reply = await this.#replay(this.#sandbox)
        }
        if (message !== undefined) {
          run.deadline.setComputing(true)
          reply = await this.#sandbox.turn(message)
          run.deadline.setComputing(false)
        }
        run.throwIfEnded()
        if (typeof reply === 'string') return reply
        throw new RunFailure('ENGINE_ERROR', 'The driver answered with something other than text.')
      } catch (error) {
        this.#survive(error)
      }
    }
  }

  /** Closes a sandbox that has failed, and throws unless the run may have another. */
  #survive(error: unknown): void {
    const { deadline, limits } = this.#run
    deadline.setComputing(false)
    this.close()
    const reason = stopReasonOf(error)
    if (!reason) throw error
    if (reason !== 'lost' && reason !== 'crash') throw limitFailure(reason, limits)
    if (this.#allowance[reason]-- === 0) throw error
  }

  #open(): Sandbox {
    const run = this.#run
    let index = 0
    return openSandbox(
      run,
      this.#driver,
      {
        onLog: (sent) => {
          if (!run.hasEnded) receiveOutput(run.log, ++index, `${sent}`, run.limits)
        },
        onQueued: (queued) => run.deadline.setQueued(queued),
        onStarved: (ms) => run.deadline.refund(ms),
      },
      this.#skills,
    )
  }

  /** Gives the last reply. */
  async #replay(sandbox: Sandbox): Promise<string> {
    const { state, deadline, stop, log } = this.#run
    const { turns, runtime, engine } = state
    const cannot = (why: string): RunFailure =>
      new RunFailure('ENGINE_ERROR', `The run could not be replayed: ${why} No call was repeated.`)
    const wasShed = (): RunFailure =>
      cannot('its sandbox was lost, and its turns had not fitted in limits.maxJournalChars.')
    if (!turns) throw wasShed()
    if (!(runtime >= OLDEST_REPLAYABLE && runtime <= RUNTIME_VERSION))
      throw cannot(`it was paused on version ${runtime} of the runtime, and this is ${RUNTIME_VERSION}.`)
    if (runtime < RUNTIME_VERSION) log.append({ type: 'prepared', runtime: RUNTIME_VERSION })

    // Replaying is not charged to the script, but it cannot take much longer than the turns first did.
    const restartClock = deadline.hold()
    const allowed = Math.min(10_000 + 20 * deadline.cpuMs, 3_600_000)
    const began = deadline.unqueuedNow()
    let timer = setTimeout(function check() {
      const left = allowed - (deadline.unqueuedNow() - began)
      if (left > 0) timer = setTimeout(check, left)
      else stop(cannot('it took far longer than it first had.'))
    }, allowed)
    try {
      let reply = ''
      for (const [index, turn] of turns.entries()) {
        if (!state.turns) throw wasShed()
        reply = await sandbox.turn(messageOf(state, turn, index))
        if (isSameReply(reply, turn)) continue
        throw cannot(`the script, begun on ${engine}, asked for something else on ${engineOf(this.#driver)}.`)
      }
      return reply
    } finally {
      clearTimeout(timer)
      restartClock()
    }
  }

  close(): void {
    this.#sandbox?.close()
    this.#sandbox = undefined
    this.#run.deadline.setQueued(false)
  }
}
