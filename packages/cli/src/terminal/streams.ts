import { printable } from './text.ts'

/** The real standard output, whatever `reserveStdout` has done. */
export const stdout = process.stdout
export const stderr = process.stderr

// A reader such as `head` may leave early.
for (const stream of [stdout, stderr]) stream.on('error', () => {})

/** From now on, what a module of tools prints goes to standard error, and cannot spoil JSON or the protocol. */
export function reserveStdout(): void {
  Object.defineProperty(process, 'stdout', { get: () => stderr })
}

/** Erases the line that the cursor is on. */
export const ERASE_LINE = '\r\x1b[K'

export const isTerminal = stderr.isTTY === true && process.env.TERM !== 'dumb'

/** A message from the command itself. */
export function notice(message: string): void {
  stderr.write(`${isTerminal ? ERASE_LINE : ''}errand: ${printable(message)}\n`)
}

export const flush = (): Promise<unknown> =>
  Promise.all([stdout, stderr].map((stream) => new Promise((resolve) => stream.write('', resolve))))
