import type { Position } from '../protocol/messages.ts'
import { positionAt } from './positions.ts'

const NAME = ' main'

/** Where the name is missing, if the script opens with a function that has none. */
function gapIn(source: string): number | undefined {
  let start = 0
  for (const [skipped] of source.matchAll(/\s+|\/\/[^\n]*|\/\*.*?\*\//gsy)) start += skipped.length
  const opening = /^(?:async[ \t]+)?function(?=[ \t]*[(<])/.exec(source.slice(start, start + 200))
  return opening ? start + opening[0].length : undefined
}

/** Models send a lone function with no name, which is no statement, so that no parser would take it. */
export function nameLoneFunction(source: string): string {
  const gap = gapIn(source)
  return gap === undefined ? source : source.slice(0, gap) + NAME + source.slice(gap)
}

/** Where a place in the named script was in the source. */
export function positionBeforeNaming(source: string, at: Position): Position {
  const gap = gapIn(source)
  const { line, column } = gap === undefined ? at : positionAt(source, gap)
  return at.line === line && at.column > column ? { line, column: Math.max(column, at.column - NAME.length) } : at
}
