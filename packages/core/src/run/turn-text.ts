/** The text of a turn, from the log, and the check that a replay asks for what the log says. */
import { type Request, readLastLine, readRequests } from '../driver/replies.ts'
import type { Answer } from '../log/call.ts'
import type { Turn } from '../log/entries.ts'
import type { RunState } from '../log/state.ts'
import { show } from '../protocol/host-values.ts'

export const answerLine = (id: number, answer: Answer): string =>
  answer.error ? `error\t${id}\t${show(answer.error)}\n` : `value\t${id}\t${answer.payload}\n`

export const timerLine = (id: number): string => answerLine(id, { payload: '' })

export const startLine = ({ start, toolNames, strings }: RunState): string =>
  `start\t${start}\t${toolNames}\t${strings}\n`

export const clockLines = ({ seed, clock }: Pick<Turn, 'seed' | 'clock'>): string =>
  `${seed ? `seed\t[${seed}]\n` : ''}clock\t${JSON.stringify(clock)}\n`

export function messageOf(state: RunState, turn: Turn, index: number): string {
  let message = (index ? '' : startLine(state)) + clockLines(turn)
  for (const [id, line] of turn.delivered) message += line ?? answerLine(id, state.requested.get(id)?.answer as Answer)
  return message
}

/** Only a stack, a traceback or a function's source has these, and each release and engine words those in its own way. */
const OF_THE_RUNTIME = /errand-\w+\.js|__errand|<errand\./

const splitAtQuotes = (payload: string): string[] =>
  payload.replaceAll('\\\\', '\\u005c').replaceAll('\\"', '\\u0022').split('"')

/** The difference does no harm: what is approved, run and stored is the log's payload, and never the replay's. */
function differsOnlyInWording(logged: string, replayed: string): boolean {
  const [before, now] = [splitAtQuotes(logged), splitAtQuotes(replayed)]
  return before.length === now.length && before.every((part, at) => part === now[at] || OF_THE_RUNTIME.test(part))
}

export function isSameReply(reply: string, { requests, isLast = false }: Turn): boolean {
  const made = [...readRequests(reply)]
  const isSame = (request: Request, index: number): boolean =>
    Object.entries(request).every(([field, value]) => {
      const logged = requests[index]?.[field as keyof Request]
      return logged === value || (field === 'payload' && differsOnlyInWording(`${logged}`, `${value}`))
    })
  return made.length === requests.length && made.every(isSame) && !!readLastLine(reply) === isLast
}
