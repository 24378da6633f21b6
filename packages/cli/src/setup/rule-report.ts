import { Mistake } from '../exit.ts'
import { notice } from '../terminal/streams.ts'
import type { NamedTool, Rule } from './rule.ts'
import type { Ruling } from './rules.ts'

const MAX_NAMED = 3

function nearMiss({ label }: Rule, tools: NamedTool[]): string {
  const names = tools.slice(0, MAX_NAMED).map(({ fullNames }) => fullNames[0])
  const more = tools.length > MAX_NAMED ? ` and ${tools.length - MAX_NAMED} more` : ''
  return `${label} matches no tool, but is close to ${names.join(', ')}${more}. Correct it, or end it with "?" if it is meant for a tool that is not there now.`
}

/** Tells the user of the rules that match no tool, once each. */
export class RuleReport {
  readonly #said = new Set<string>()
  #hasStarted = false

  /**
   * Refuses to start with a guard that looks misspelt.
   * @param absent The sources whose tools are not known, and which may have just what a rule names.
   * @param disabled These excuse only the rules that name them, since they may stay off for good.
   */
  start(ruling: Ruling, absent: string[], disabled: string[]): void {
    const judged = [...ruling.unmatched].filter(([{ source }]) =>
      source === undefined ? !absent.length : ![...absent, ...disabled].includes(source),
    )
    const mistakes = judged.filter(([, near]) => near.length).map(([rule, near]) => nearMiss(rule, near))
    if (mistakes.length) throw new Mistake(mistakes.join('\n'))
    for (const [{ label }] of judged) notice(`${label} matches no tool.`)
    this.#hasStarted = true
    this.update(ruling)
  }

  /** After the start, stopping would cut off a client in the middle of its work. */
  update({ unmatched }: Ruling): void {
    for (const [rule, near] of unmatched) {
      if (!this.#hasStarted || !near.length) continue
      const effect = rule.kind === 'deny' ? 'is denied' : 'needs approval'
      const message = `${nearMiss(rule, near)} Until then, what it is close to ${effect}.`
      if (!this.#said.has(message)) notice(message)
      this.#said.add(message)
    }
  }
}
