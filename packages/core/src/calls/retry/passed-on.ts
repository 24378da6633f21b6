import type { Call } from '../../log/call.ts'
import { decode } from '../../protocol/host-values.ts'
import { leavesOf, valuesIn } from './terms.ts'

const textsOf = (payload: string): string[] => [...leavesOf(decode(payload))].map(([, text]) => text)

/** The values that one write gave out and a later one was sent, such as the id of a reservation. */
export function idsPassedOn(calls: Call[], source: string): Set<string> {
  const known = new Set(['', ...valuesIn(source)])
  const [givenOut, passedOn] = [new Set<string>(), new Set<string>()]
  for (const { input, answer, readOnly } of calls) {
    if (readOnly) continue
    for (const value of textsOf(input).flatMap((text) => [text, ...valuesIn(text)]))
      (givenOut.has(value) ? passedOn : known).add(value)
    if (answer && !answer.error) for (const text of textsOf(answer.payload)) if (!known.has(text)) givenOut.add(text)
  }
  return passedOn
}
