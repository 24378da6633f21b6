import { parseArgs } from 'node:util'
import { Mistake, messageOf } from './exit.ts'

const OPTIONS = {
  config: { type: 'string', short: 'c' },
  tools: { type: 'string', short: 't' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  driver: { type: 'string' },
  practice: { type: 'boolean' },
  approve: { type: 'string', multiple: true },
  timeout: { type: 'string' },
  'no-check': { type: 'boolean' },
  json: { type: 'boolean' },
  language: { type: 'string' },
  string: { type: 'string', multiple: true },
  session: { type: 'string' },
  http: { type: 'string' },
  host: { type: 'string' },
  out: { type: 'string', short: 'o' },
} as const

const EVERYWHERE = ['config', 'tools'] as const
const RUNNING = [...EVERYWHERE, 'driver', 'practice', 'approve', 'timeout', 'no-check'] as const

const COMMANDS = {
  run: { flags: [...RUNNING, 'json', 'language', 'string', 'session'], maxOperands: 1 },
  serve: { flags: [...RUNNING, 'http', 'host'], maxOperands: 0 },
  tools: { flags: [...EVERYWHERE, 'json'], maxOperands: Number.POSITIVE_INFINITY },
  types: { flags: [...EVERYWHERE, 'out'], maxOperands: 0 },
} satisfies Record<string, { flags: (keyof typeof OPTIONS)[]; maxOperands: number }>

export type CommandName = keyof typeof COMMANDS
export type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values']

/** What each command is given. It resolves to its exit code. */
export interface Invocation {
  flags: Flags
  operands: string[]
  /** Aborts when the process is asked to end. */
  signal: AbortSignal
}

const misuse = (problem: string): Mistake => new Mistake(`${problem} See errand --help.`)

function parse(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true })
  } catch (error) {
    throw misuse(`${messageOf(error).split(/\.\s/)[0]}.`)
  }
}

/** Gives no command for `--help` and `--version`. */
export function readArguments(args: string[]): { command?: CommandName; flags: Flags; operands: string[] } {
  const { values: flags, positionals, tokens } = parse(args)
  const [command, ...operands] = positionals
  if (flags.help || flags.version || command === 'help' || !args.length) return { flags, operands }
  if (!command || !Object.hasOwn(COMMANDS, command)) {
    const problem = command ? `There is no command "${command}".` : 'Name a command.'
    throw misuse(`${problem} There are ${Object.keys(COMMANDS).join(', ')}.`)
  }

  const allowed: { flags: string[]; maxOperands: number } = COMMANDS[command as CommandName]
  const given = tokens.flatMap((token) => (token.kind === 'option' ? [token.name] : []))
  for (const [index, name] of given.entries()) {
    if (!allowed.flags.includes(name)) throw misuse(`errand ${command} does not take --${name}.`)
    // Keeping only the last --config would drop the rules of the first.
    if (given.indexOf(name) < index && typeof flags[name as keyof Flags] === 'string')
      throw misuse(`--${name} is given twice.`)
  }
  if (operands.length > allowed.maxOperands) {
    throw misuse(`errand ${command} does not know what to do with "${operands[allowed.maxOperands]}".`)
  }
  return { command: command as CommandName, flags, operands }
}

export function wholeNumber(flag: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
  throw new Mistake(`--${flag} takes a whole number from ${least} to ${most}, not "${text}".`)
}
