import { type Options, type Program, parse } from 'acorn'
import { PROBE } from '../protocol/engine.ts'
import type { GuestFailure, Position } from '../protocol/messages.ts'
import { applyEdits } from './edits.ts'
import { offsetAt, positionAt } from './positions.ts'
import { repair } from './repair.ts'
import { positionBeforeStripping, stripTypeScript } from './strip.ts'
import { survey } from './survey.ts'

export interface CompiledScript {
  /** An expression for an async function, which takes the runtime's probe and, for a skill, its input. */
  code: string
  /** The place in the source of a place in `code`. */
  locate(at: Position): Position
  /** The place in the source of an offset that a probe reported. */
  locateProbe(offset: number): Position
}

export interface CompileOptions {
  /** The host's own `transpile` has removed the types already. */
  stripped?: boolean
  /** The script is a skill, and has an `input`. */
  skill?: boolean
}

const PARSER: Options = {
  ecmaVersion: 2025,
  preserveParens: true,
  allowReturnOutsideFunction: true,
  allowAwaitOutsideFunction: true,
  allowImportExportEverywhere: true,
}

const NO_MODULES =
  'A script cannot import anything. Remove the import: the tools and the standard globals are already there.'

/** An engine takes its source as UTF-8 text that ends at a NUL, so these two kinds of character are escaped. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: NUL is what it looks for
const UNSENDABLE = /[\u0000\p{Surrogate}]/gu
const escapeCharacter = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

const syntaxError = (message: string, at?: Position): GuestFailure => ({
  code: 'SYNTAX_ERROR',
  name: 'SyntaxError',
  message,
  ...at,
})

function describeParserError(error: unknown, locate: (offset: number) => Position): GuestFailure {
  const { message, pos } = error as SyntaxError & { pos?: number }
  if (error instanceof RangeError) return syntaxError('The script is nested too deeply to parse. Flatten it.')
  return syntaxError(message.replace(/ \(\d+:\d+\)$/, ''), pos === undefined ? undefined : locate(pos))
}

/** Strips, parses and repairs a script. It is pure, and can be slow: call it where the deadline can kill it. */
export function compileScript(source: string, options: CompileOptions = {}): CompiledScript | GuestFailure {
  let javascript: string
  try {
    javascript = (options.stripped ? source : stripTypeScript(source)).replace(UNSENDABLE, escapeCharacter)
  } catch (error) {
    return describeParserError(error, (offset) => positionAt(source, Math.min(offset, source.trimEnd().length)))
  }

  const locateProbe = (offset: number): Position => {
    const at = positionAt(javascript, Math.min(offset, javascript.trimEnd().length))
    return javascript === source ? at : positionBeforeStripping(source, at)
  }

  try {
    const program: Program = parse(javascript, PARSER)
    const found = survey(program, javascript)
    if (found.moduleUse) return syntaxError(NO_MODULES, locateProbe(found.moduleUse.start))

    const { text: code, originalOffset } = applyEdits(javascript, [
      { at: 0, text: options.skill ? `(async function(${PROBE},input){` : `(async function(${PROBE}){` },
      ...found.probes,
      ...repair(program, found, javascript),
      { at: javascript.length, text: '\n})' },
    ])
    return { code, locateProbe, locate: (at) => locateProbe(originalOffset(offsetAt(code, at))) }
  } catch (error) {
    return describeParserError(error, locateProbe)
  }
}
