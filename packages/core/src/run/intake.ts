/** Checks a guest's reply against the limits, and logs it as a turn. The guest checks the same, with kinder errors. */
import { RunFailure } from '../base/failure.ts'
import { eachPaced } from '../base/pacing.ts'
import { keepWithinMaxCalls, type Pipeline } from '../calls/pipeline.ts'
import { malformed, type Request, readPayload, readRequests } from '../driver/replies.ts'
import type { Call } from '../log/call.ts'
import type { LoggedRequest, Turn } from '../log/entries.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import type { Run } from './run.ts'

export class Intake {
  readonly #run: Run
  readonly #catalogue: Catalogue
  readonly #pipeline: Pipeline
  readonly #repeats = new Map<string, number>()
  #counted = 0

  constructor(run: Run, catalogue: Catalogue, pipeline: Pipeline) {
    this.#run = run
    this.#catalogue = catalogue
    this.#pipeline = pipeline
  }

  async logTurn(
    reply: string,
    sent: Pick<Turn, 'clock' | 'seed' | 'delivered'>,
    isLast: boolean,
  ): Promise<LoggedRequest[]> {
    const { log, state, deadline, limits } = this.#run
    const requests: LoggedRequest[] = []
    const admit = this.#admitter(requests, state.pending.size - sent.delivered.length)
    // A run that is stopped keeps its log until the store takes it, so a turn must fit before it is logged.
    const chars = isLast ? 0 : reply.length
    log.carry(chars)
    this.#run.throwIfEnded()
    const paused = eachPaced(readRequests(reply), admit, this.#run.throwIfEnded)
    if (paused) await paused
    log.carry(-chars)
    this.#run.throwIfEnded()
    let calls = 0
    for (const request of requests) {
      if (request.kind === 'timer') request.due = Math.ceil(Date.now() + request.ms)
      if (request.kind !== 'call') continue
      const binding = this.#catalogue.find(request.name)
      if (binding?.tool.source !== undefined) continue
      request.call = this.#pipeline.describe(
        binding?.name ?? request.name,
        binding,
        request.payload,
        undefined,
        calls++,
      )
    }
    keepWithinMaxCalls(state.callCount + calls, limits.maxCalls)
    const { clock, seed, delivered } = sent
    const { durationMs, cpuMs } = deadline
    log.append({ type: 'turn', clock, seed, delivered, requests, isLast, durationMs, cpuMs })
    if (limits.maxIdenticalCalls !== Number.POSITIVE_INFINITY) this.#countRepeats()
    return requests
  }

  /** Gives a function that checks a turn's next request, adds it to the list, and gives its size. */
  #admitter(requests: LoggedRequest[], waiting: number): (request: Request) => number {
    const run = this.#run
    let { lastRequestId, inputChars } = run.state
    let pending = waiting
    return (request) => {
      const chars = 'payload' in request ? request.payload.length + ('key' in request ? request.key.length : 0) : 0
      if (request.kind === 'store') readPayload(request.payload)
      else if (request.kind === 'cancel') pending--
      else {
        if (request.id <= lastRequestId) throw malformed()
        lastRequestId = request.id
        run.keepWithin('maxPendingRequests', pending++, 'The number of waiting requests')
        run.keepWithin('maxInputChars', chars, "A call's input")
      }
      inputChars += chars
      run.keepWithin('maxTotalInputChars', inputChars, 'The size of all inputs together')
      requests.push(request)
      return chars
    }
  }

  #countRepeats(): void {
    const { state, limits } = this.#run
    for (; this.#counted < state.calls.length; this.#counted++) {
      const { tool, input, scout } = state.calls[this.#counted] as Call
      const count = (this.#repeats.get(`${tool} ${input}`) ?? 0) + (scout ? 0 : 1)
      this.#repeats.set(`${tool} ${input}`, count)
      if (count <= limits.maxIdenticalCalls) continue
      const message = `The script called ${tool} with the same input too often (limits.maxIdenticalCalls is ${limits.maxIdenticalCalls}).`
      throw new RunFailure('LIMIT_EXCEEDED', message)
    }
  }
}
