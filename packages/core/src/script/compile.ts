import { markProbe, PROBE } from '../protocol/engine.ts'
import type { GuestFailure, Position } from '../protocol/messages.ts'
import { findCallee, findUnawaitedUse } from './blame.ts'
import { applyEdits, type Edit } from './edits.ts'
import { namespacesAsFunctions } from './namespaces.ts'
import { type Parsed, parseJavaScript, sendable, withoutTypes } from './parse.ts'
import { offsetAt, positionAt } from './positions.ts'
import { repair } from './repair.ts'
import { positionBeforeStripping } from './strip.ts'
import { type Survey, survey } from './survey.ts'
import { explainSyntaxError } from './syntax-errors.ts'

export interface CompiledScript {
  /** An expression for an async function, which takes the runtime's probe and, for a skill, its input. */
  code: string
  /** The place in the source of a place in `code`. */
  locate(at: Position): Position
  /** The place in the source of an offset that a probe reported. */
  locateProbe(offset: number): Position
  /** The place in the source at which a function is called and not awaited. */
  locateUnawaited(name: string): Position | undefined
  /** The expression that is called at a place in `code`. */
  calleeAt(at: Position): string | undefined
}

export interface CompileOptions {
  /** The host's own `transpile` has removed the types already. */
  stripped?: boolean
  /** The script is a skill, and has an `input`. */
  skill?: boolean
  /** Its run began before version 3 of the runtime, and must mean on replay what it meant then. */
  isEarly?: boolean
}

const NO_MODULES =
  'A script cannot import anything. Remove the import: the tools and the standard globals are already there.'

const syntaxError = (message: string, at?: Position): GuestFailure => ({
  code: 'SYNTAX_ERROR',
  name: 'SyntaxError',
  message,
  ...at,
})

function describeParserError(error: unknown, text: string, locate: (offset: number) => Position): GuestFailure {
  if (error instanceof RangeError) return syntaxError('The script is nested too deeply to parse. Flatten it.')
  const { message, pos } = error as SyntaxError & { pos?: number }
  const said = message.replace(/ \(\d+:\d+\)$/, '')
  if (pos === undefined) return syntaxError(said)
  const problem = explainSyntaxError(text, said, pos)
  return syntaxError(problem.message, locate(problem.offset))
}

/** All that makes a function of a script, in the order in which edits at one offset must stand. */
function editsFor({ javascript, program, lineEnds }: Parsed, found: Survey, parameters: string): Edit[] {
  const { closings, prologues, openings, epilogue } = found.probes
  // After a probe's bracket, a next line that opens with one would no longer be a new statement.
  const closed = new Set(closings.map(({ at }) => at))
  const semicolons = lineEnds.filter((at) => closed.has(at) && '}+-'.includes(javascript[at - 1] as string))
  return [
    { at: 0, text: `(async function(${parameters}){` },
    ...closings,
    ...prologues,
    ...repair(program, found, javascript),
    ...semicolons.map((at) => ({ at, text: markProbe(';') })),
    ...openings,
    { at: javascript.length, text: `\n${epilogue}})` },
  ]
}

/** Strips, parses and repairs a script. It is pure, and can be slow: call it where the deadline can kill it. */
export function compileScript(source: string, options: CompileOptions = {}): CompiledScript | GuestFailure {
  let stripped: string
  try {
    stripped = options.stripped ? source : withoutTypes(source)
    const lowered = stripped === source ? source : namespacesAsFunctions(source)
    if (lowered !== source) return compileScript(lowered, options)
  } catch (error) {
    return describeParserError(error, source, (offset) => positionAt(source, Math.min(offset, source.trimEnd().length)))
  }

  const javascript = sendable(stripped)
  const locateProbe = (offset: number): Position => {
    const at = positionAt(javascript, Math.min(offset, javascript.trimEnd().length))
    return stripped === source ? at : positionBeforeStripping(source, at)
  }

  try {
    const parsed = parseJavaScript(javascript)
    const found = survey(parsed.program, javascript, options.isEarly)
    if (found.moduleUse) return syntaxError(NO_MODULES, locateProbe(found.moduleUse.start))
    const edits = editsFor(parsed, found, options.skill ? `${PROBE},input` : PROBE)
    const { text: code, originalOffset } = applyEdits(javascript, edits)
    // Few scripts fail, so the tree is made again for them, and not kept for all.
    const tree = () => parseJavaScript(javascript).program
    return {
      code,
      locateProbe,
      locate: (at) => locateProbe(originalOffset(offsetAt(code, at))),
      locateUnawaited(name) {
        const offset = findUnawaitedUse(tree(), name)
        return offset === undefined ? undefined : locateProbe(offset)
      },
      calleeAt: (at) => findCallee(tree(), javascript, originalOffset(offsetAt(code, at))),
    }
  } catch (error) {
    return describeParserError(error, javascript, locateProbe)
  }
}
