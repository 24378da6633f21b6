import { originalPositionFor, type SourceMapInput, TraceMap } from '@jridgewell/trace-mapping'
import type { Position } from '../protocol/messages.ts'

export function positionAt(text: string, offset: number): Position {
  const before = text.slice(0, offset)
  return { line: before.split('\n').length, column: offset - before.lastIndexOf('\n') }
}

export function offsetAt(text: string, { line, column }: Position): number {
  let start = 0
  for (let passed = 1; passed < line; passed++) start = text.indexOf('\n', start) + 1 || text.length
  return start + column - 1
}

/** Follows a source map back. */
export function originalPosition(map: SourceMapInput, at: Position): Position | undefined {
  const { line, column } = originalPositionFor(new TraceMap(map), { line: at.line, column: Math.max(0, at.column - 1) })
  return line === null ? undefined : { line, column: column + 1 }
}
