import { openSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { ReadStream } from 'node:tty'
import type { ApprovalRequest, Approve, Decision } from '@errand/core'
import type { Display } from './display.ts'
import { stderr } from './streams.ts'
import { oneLine, toJson } from './text.ts'

const ANSWERS = new Map<string, Decision>([
  ['y', true],
  ['yes', true],
  ['a', 'run'],
  ['all', 'run'],
  ['n', false],
  ['no', false],
  ['', false],
])

const PROMPT = '[y]es, [N]o, or [a]ll calls to this tool in this run: '

/** Each string is cut by itself, so that a long one cannot push another argument off the screen. */
const STRING_CHARS = 1000

function shorten(value: unknown): unknown {
  if (typeof value !== 'string' || value.length <= STRING_CHARS) return value
  const hidden = `[… ${value.length - STRING_CHARS} characters not shown …]`
  return value.slice(0, STRING_CHARS / 2) + hidden + value.slice(-STRING_CHARS / 2)
}

/** The script may have come on standard input, so the answer is read from the terminal itself. */
function openKeyboard(): ReadStream | undefined {
  if (!stderr.isTTY) return undefined
  try {
    return new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r'))
  } catch {
    return undefined
  }
}

async function ask(keyboard: ReadStream, { tool, input, signal }: ApprovalRequest): Promise<Decision> {
  const shown = JSON.parse(toJson(input), (_, value) => shorten(value))
  stderr.write(`Allow ${oneLine(tool)}? ${toJson(shown, 2)}\n${PROMPT}`)
  // The terminal does its own line editing, and turns Ctrl-C into a signal.
  for await (const line of createInterface({ input: keyboard, terminal: false, signal })) {
    const decision = ANSWERS.get(line.trim().toLowerCase())
    if (decision !== undefined) return decision
    stderr.write(PROMPT)
  }
  stderr.write('\n')
  return false
}

/** Asks on the terminal, one question at a time. */
export function approveOnTerminal(display: Display, howToAllow: (tool: string) => string): Approve {
  let latest: Promise<unknown> = Promise.resolve()

  const answer: Approve = async (request) => {
    if (request.signal.aborted) return false
    const keyboard = openKeyboard()
    if (!keyboard) return { required: `and there is no terminal to ask on. ${howToAllow(request.tool)}` }
    return display.holding(() => ask(keyboard, request)).finally(() => keyboard.destroy())
  }

  return (request) => {
    const mine = latest.then(() => answer(request))
    latest = mine.catch(() => {})
    return mine
  }
}
