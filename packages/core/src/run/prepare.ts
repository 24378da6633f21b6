/** All that comes before a script's first turn. A host that dies meanwhile leaves it to be done again. */
import { RunFailure } from '../base/failure.ts'
import { type Limits, MIN_OUTPUT_TOKENS } from '../base/limits.ts'
import { consult } from '../calls/hooks.ts'
import { Claims } from '../calls/retry/claims.ts'
import { driverFor } from '../config/setup.ts'
import type { Preparation, Script } from '../log/entries.ts'
import { GUEST_LIMITS, type GuestLimits, type Position, RUNTIME_VERSION, type Start } from '../protocol/messages.ts'
import { unfence } from '../script/fence.ts'
import { nameLoneFunction } from '../script/lone-function.ts'
import { readOptionsLine, type ScriptOptions } from '../script/options-line.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import { engineOf } from './guest.ts'
import { inherit } from './inherit.ts'
import { keepWithin, type Run } from './run.ts'

function applyOptions({ log, limits, deadline }: Run, asked: ScriptOptions): void {
  const { timeout, maxTimeout, maxOutputTokens } = limits
  log.append({
    type: 'prepared',
    timeout: asked.timeout_ms ? Math.min(asked.timeout_ms, maxTimeout) : timeout,
    maxOutputTokens: Math.min(Math.max(asked.max_output_tokens ?? maxOutputTokens, MIN_OUTPUT_TOKENS), maxOutputTokens),
  })
  deadline.update()
}

async function check(run: Run, source: string, { bindings, naming }: Catalogue): Promise<void> {
  const script = { source, language: run.state.language, bindings, namespace: naming.namespace, signal: run.signal }
  const restartClock = run.deadline.hold()
  const problem = await consult('check', () => run.host.options.check?.(script)).finally(restartClock)
  if (problem) throw new RunFailure('TYPE_ERROR', problem.message, problem)
}

async function transpile({ host }: Run, source: string): Promise<Preparation['program']> {
  try {
    const made = await host.options.transpile?.(source)
    const { code, map } = typeof made === 'object' ? made : { code: made, map: undefined }
    if (typeof code !== 'string') throw new RunFailure('ENGINE_ERROR', "The host's transpile gave no code.")
    return { source: code, stripped: true, map }
  } catch (error) {
    if (error instanceof RunFailure) throw error
    const { message = `${error}`, line, column } = (error ?? {}) as Partial<Error & Position>
    throw new RunFailure('SYNTAX_ERROR', message, { line, column })
  }
}

/** Only the global functions that a script names are made, so a large catalogue costs it nothing. */
function globalsFor(source: string, catalogue: Catalogue): string[] {
  const mayUseAny = catalogue.skillNames.length > 0 || /\b(?:globalThis|globals|eval)\b/.test(source)
  if (mayUseAny) return catalogue.bindings.map(({ globalName }) => globalName)
  return [...new Set(source.match(/\bexternal_[\w$]+/g))].filter((name) => catalogue.find(name))
}

function startOf({ state, limits: all }: Run, source: string, seed: number[], catalogue: Catalogue): string {
  const limits = { timeout: state.timeout, maxOutputTokens: state.maxOutputTokens } as GuestLimits
  for (const name of GUEST_LIMITS) limits[name] ??= all[name]
  const start: Start = {
    runtime: RUNTIME_VERSION,
    seed,
    namespace: catalogue.naming.namespace,
    globals: globalsFor(source, catalogue),
    limits,
  }
  return JSON.stringify(start)
}

/** A runtime draws its UUIDs in batches, so one costs a fraction of what `getRandomValues` does. */
export function newSeed(): number[] {
  const digits = crypto.randomUUID().replaceAll('-', '')
  return [0, 8, 16, 24].map((at) => Number.parseInt(digits.slice(at, at + 8), 16) | 0)
}

export function checkSize({ source, strings }: Script, limits: Limits): void {
  keepWithin(limits, 'maxSourceChars', source.length, 'The script')
  keepWithin(limits, 'maxInputChars', strings.length, 'The size of strings')
}

export async function prepare(run: Run, catalogue: Catalogue): Promise<void> {
  const { state, host, log } = run
  const driver = driverFor(host, state.language)
  checkSize(state, run.limits)

  const code = unfence(state.source)
  const isTypeScript = driver.language === 'typescript'
  const source = isTypeScript ? nameLoneFunction(code) : code
  const asked = readOptionsLine(state.source, code)
  if (asked.timeout_ms || asked.max_output_tokens) applyOptions(run, asked)
  if (asked.retry_of && !state.inherited) await inherit(run, asked.retry_of, asked.made)
  if (host.options.check) await check(run, source, catalogue)
  const program = (host.options.transpile && isTypeScript && (await transpile(run, source))) || { source }
  run.throwIfEnded()

  const earlierSeed = state.inherited && new Claims(state).hasUnclaimedWrites ? state.began?.seed : undefined
  const seed = earlierSeed ?? (state.seed.length ? state.seed : newSeed())
  log.append({
    type: 'prepared',
    program,
    seed,
    laterSeed: earlierSeed && newSeed(),
    start: startOf(run, program.source, seed, catalogue),
    runtime: RUNTIME_VERSION,
    engine: engineOf(driver),
  })
}
