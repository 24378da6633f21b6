import { CallError, forScript } from '../base/errors.ts'
import { createPacer } from '../base/pacing.ts'
import { checkInput } from '../calls/schemas.ts'
import { type Request, readPayload } from '../driver/replies.ts'
import type { IsolateDriver } from '../driver/seam.ts'
import { sizeOf } from '../log/log.ts'
import { discover } from '../prompt/discovery.ts'
import { encode } from '../protocol/host-values.ts'
import type { AskMethod, GuestError } from '../protocol/messages.ts'
import { type SessionValues, storedBy } from '../store/sessions.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import type { Run } from './run.ts'
import { answerLine } from './turn-text.ts'

/** Answers the requests that reach no tool: a skill's source, a search of the catalogue, the next page to ask for, or a session's value. */
export class Lookups {
  readonly #run: Run
  readonly #catalogue: Catalogue
  readonly #driver: IsolateDriver
  readonly #pace = createPacer()
  #discovered: Promise<unknown> = Promise.resolve()
  #values?: Promise<SessionValues>

  constructor(run: Run, catalogue: Catalogue, driver: IsolateDriver) {
    this.#run = run
    this.#catalogue = catalogue
    this.#driver = driver
  }

  /**
   * Gives the line for the guest.
   * @param scouted For a scout: what its own script has stored.
   */
  async answer(request: Extract<Request, { kind: 'call' | 'ask' }>, scouted?: Map<string, string>): Promise<string> {
    const { id } = request
    const argument = readPayload(request.payload)
    try {
      if (request.kind === 'call') return await this.#skill(id, request.name, argument)
      return answerLine(id, { payload: await this.#ask(request.method, argument, scouted) })
    } catch (error) {
      if (!(error instanceof CallError)) throw error
      return answerLine(id, { error: forScript(error) as GuestError })
    }
  }

  async #skill(id: number, name: string, input: unknown): Promise<string> {
    const binding = this.#catalogue.find(name)
    const { source, language = 'typescript' } = binding?.tool ?? {}
    if (!binding || source === undefined)
      throw new CallError('ToolNotFound', `There is no skill named ${name} any more.`)
    if (language !== this.#driver.language)
      throw new CallError('ToolError', `${binding.name} can be called only from ${language}.`)
    return `skill\t${id}\t${JSON.stringify(source)}\t${encode(await checkInput(binding, input), 'input')}\n`
  }

  #ask(method: AskMethod, argument: unknown, scouted?: Map<string, string>): Promise<string> {
    if (typeof argument !== 'string' && (method !== 'list' || (argument ?? undefined) !== undefined)) {
      throw new CallError('ValidationError', `${method === 'load' ? 'load' : `sdk.${method}`} takes a string.`)
    }
    const text = (argument ?? '') as string
    if (method === 'load') return this.#load(text, scouted)

    // One at a time, so that a flood of searches cannot hold the host's thread.
    const answer = this.#discovered.then(async () => {
      await this.#pace(0)
      this.#run.throwIfEnded()
      return encode(await this.#discover(method, text), 'answer')
    })
    this.#discovered = answer.catch(() => {})
    return answer
  }

  async #discover(method: Exclude<AskMethod, 'load'>, text: string): Promise<unknown> {
    const catalogue = this.#catalogue
    const { host, state } = this.#run
    if (method === 'page')
      return (await import('../paging/paging.ts')).answerPaging(catalogue, text, host.options.practice)
    const [observed, { rankTools }] = [host.observer.now(state.sessionId), host.options]
    return discover[method]({ catalogue, dialect: this.#driver.dialect, observed, rankTools }, text)
  }

  /** A script sees its own values at once, and other scripts see them if it succeeds. */
  async #load(key: string, scouted?: Map<string, string>): Promise<string> {
    const { state, log } = this.#run
    const own = scouted?.get(key) ?? state.stored.get(key)?.payload
    if (own !== undefined || !state.sessionId) return own ?? ''
    this.#values ??= this.#readValues(state.sessionId)
    const value = (await this.#values).get(key)
    this.#run.throwIfEnded()
    if (!scouted && !state.loaded.has(key)) log.append({ type: 'loaded', key, storedBy: storedBy(value) })
    return value?.[1] ?? ''
  }

  async #readValues(sessionId: string): Promise<SessionValues> {
    const { host, log } = this.#run
    const values = await host.sessions.values(sessionId)
    const drop = (): void => {
      this.#values = undefined
    }
    log.spare = { chars: sizeOf([...values.values()]), drop }
    log.onGrowth?.()
    return values
  }
}
