import { CallError } from '../base/errors.ts'
import { eachPaced } from '../base/pacing.ts'
import type { Outcome } from '../calls/passage.ts'
import type { Pipeline } from '../calls/pipeline.ts'
import { readPayload } from '../driver/replies.ts'
import type { Call } from '../log/call.ts'
import type { LoggedRequest } from '../log/entries.ts'
import { earlierOf } from '../log/state.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import { Inbox } from './inbox.ts'
import type { Lookups } from './lookups.ts'
import type { Run } from './run.ts'
import { answerLine, timerLine } from './turn-text.ts'

type Open = Extract<LoggedRequest, { kind: 'call' | 'ask' | 'timer' }>

/** Acts on what a script has asked for, and gathers the answers for its next turn. */
export class Requests {
  readonly inbox: Inbox
  /** The size of all the answers so far. */
  outputChars: number
  readonly #run: Run
  readonly #catalogue: Catalogue
  readonly #pipeline: Pipeline
  readonly #lookups: Lookups
  /** The calls that wait for a decision or an event, by the id of their request. */
  readonly #waiting = new Map<number, Call>()
  /** Requests that an earlier host left, which are served once the script has seen what happened before them. */
  #putOff: Open[] = []

  constructor(run: Run, catalogue: Catalogue, pipeline: Pipeline, lookups: Lookups) {
    this.inbox = new Inbox(run.stop)
    this.outputChars = run.state.outputChars
    this.#run = run
    this.#catalogue = catalogue
    this.#pipeline = pipeline
    this.#lookups = lookups
    run.log.listen(({ type }) => {
      if (type !== 'decided' && type !== 'answered') return
      for (const [id, call] of this.#waiting) if (!call.wait) this.#takeUp(id, call)
    })
  }

  get hasWaitingCalls(): boolean {
    return this.#waiting.size > 0
  }

  serve(requests: LoggedRequest[]): Promise<void> | undefined {
    const all = this.#putOff.length ? [...this.#putOff.splice(0), ...requests] : requests
    const step = (request: LoggedRequest): number => {
      if (request.kind === 'cancel') this.inbox.cancelTimer(request.id)
      else if (request.kind !== 'store') void this.#serveOne(request)
      return 'payload' in request ? request.payload.length : 0
    }
    return eachPaced(all.values(), step, this.#run.throwIfEnded)
  }

  /**
   * Takes over what the script was waiting for when the last host let go. Timers go by the real clock, so one that is
   * overdue comes before any call that had no outcome by then.
   */
  async recover(): Promise<void> {
    this.#run.log.isBeingReplayed = false
    const { pending, requested } = this.#run.state
    const open = [...pending.values()] as Open[]
    const now = Date.now()
    const overdue = open
      .filter(({ due }) => due !== undefined && due <= now)
      .sort((a, b) => (a.due as number) - (b.due as number))
    const cameFirst = ({ id, kind }: Open): boolean => {
      const { answer, given } = requested.get(id) ?? {}
      return kind === 'ask' || !!answer || (!!given && given.at <= (overdue[0]?.due as number))
    }
    if (!overdue.length) return this.serve(open)
    const first = open.filter(cameFirst)
    const served = new Set([...first, ...overdue])
    await Promise.all(first.map((request) => this.#serveOne(request)))
    for (const { id } of overdue) this.inbox.add(id, timerLine(id))
    this.#putOff = open.filter((request) => !served.has(request))
  }

  #serveOne(request: Open): Promise<void> | undefined {
    const { id } = request
    if (request.kind === 'timer') {
      const ms = this.#run.state.wasResumed ? Math.min(request.ms, (request.due as number) - Date.now()) : request.ms
      return void this.inbox.startTimer(id, Math.max(ms, 0))
    }
    const call = this.#run.state.requested.get(id)
    if (call) return this.inbox.expect(this.#call(id, call))
    return this.inbox.expect(
      this.#lookups.answer(request).then((line) => this.#deliver(id, line), this.#run.storeFailed),
    )
  }

  /** @param spared What the line would take beyond its length, if it had no tables. */
  #deliver(id: number, line: string, call?: Call, spared = 0): void {
    this.outputChars += line.length + spared
    this.#run.keepWithin('maxTotalOutputChars', this.outputChars, "The size of all tools' outputs together")
    const earlier = call?.reused && earlierOf(this.#run.state, call)
    if (earlier) this.inbox.addRecorded(id, line, earlier)
    else this.inbox.add(id, line, !!call)
  }

  async #call(id: number, call: Call): Promise<void> {
    let outcome: Outcome | undefined = call.answer
    while (!outcome) {
      if (this.#run.isDraining) return
      if (call.wait && call.wait.until > Date.now()) return this.#setAside(id, call, call.wait.until)
      outcome = await this.#pass(call)
    }
    // An error would end a `Promise.all`, and with it the calls that were approved beside this one.
    if (outcome.error && call.verdict) await this.#pipeline.approvedCallsDone()
    const spared = outcome.error ? 0 : (outcome.chars ?? outcome.payload.length) - outcome.payload.length
    this.#deliver(id, answerLine(id, outcome), call, spared)
  }

  /** Other calls may keep the run on this host until the wait has run out. */
  #setAside(id: number, call: Call, until: number): void {
    this.#waiting.set(id, call)
    const ms = until - Date.now()
    if (ms > this.#run.deadline.timeLeft()) return
    const timer = setTimeout(() => this.#takeUp(id, call), ms)
    this.#run.onEnd(() => clearTimeout(timer))
  }

  #takeUp(id: number, call: Call): void {
    if (this.#waiting.delete(id)) void this.inbox.expect(this.#call(id, call))
  }

  #pass(call: Call): Promise<Outcome | undefined> | Outcome {
    const binding = this.#catalogue.find(call.tool)
    if (binding) return this.#pipeline.pass(call, binding, readPayload(call.input))
    const advice = this.#catalogue.suggest(call.tool) || ' Use sdk.search(query) to find one.'
    return this.#pipeline.refuse(call, new CallError('ToolNotFound', `There is no tool named ${call.tool}.${advice}`))
  }
}
