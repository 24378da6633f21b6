import { Mistake } from '../exit.ts'
import { notice } from '../terminal/streams.ts'
import type { Miss, Ruling } from './rules.ts'

const MAX_NAMED = 3

function describe({ rule, guarded, isNear }: Miss): string {
  const names = guarded.slice(0, MAX_NAMED).map(({ fullNames }) => fullNames[0])
  const more = guarded.length > MAX_NAMED ? ` and ${guarded.length - MAX_NAMED} more` : ''
  const close = isNear ? `, but is close to ${names.join(', ')}${more}` : ''
  return `${rule.label} matches no tool${close}. Correct it, or end it with "?" if it is meant for a tool that is not there now.`
}

function effectOf({ rule: { kind, source }, isNear }: Miss): string {
  const tools = isNear ? 'what it is close to' : `every tool${source === undefined ? '' : ` of "${source}"`}`
  return `Until then, ${tools} ${kind === 'deny' ? 'is denied' : 'needs approval'}.`
}

/** Tells the user of the rules that match no tool, once each. */
export class RuleReport {
  readonly #said = new Set<string>()
  #hasStarted = false

  /**
   * Refuses to start with a guard that matches nothing, if a tool that it may mean is open.
   * @param disabled These excuse only the rules that name them, since they may stay off for good.
   */
  start(ruling: Ruling, disabled: string[]): void {
    const judged = ruling.misses.filter(({ rule, isCertain }) => isCertain && !disabled.includes(rule.source as string))
    const mistakes = judged.filter(({ guarded }) => guarded.length).map(describe)
    if (mistakes.length) throw new Mistake(mistakes.join('\n'))
    for (const { rule } of judged) notice(`${rule.label} matches no tool.`)
    this.#hasStarted = true
    this.update(ruling)
  }

  /** After the start, stopping would cut off a client in the middle of its work. */
  update({ misses }: Ruling): void {
    for (const miss of misses) {
      if (!this.#hasStarted || !miss.guarded.length) continue
      const message = `${describe(miss)} ${effectOf(miss)}`
      if (!this.#said.has(message)) notice(message)
      this.#said.add(message)
    }
  }
}
