import type { SourceMapInput } from '@jridgewell/trace-mapping'
import { type Options, transform } from 'sucrase'
import type { Position } from '../protocol/messages.ts'
import { originalPosition } from './positions.ts'

const OPTIONS: Options = { transforms: ['typescript'], disableESTransforms: true, keepUnusedImports: true }

/**
 * Removes the types from TypeScript, and keeps each line on its line. Top-level `await` and `return` are allowed.
 * Some short inputs take very long, so a driver calls this where the deadline can kill it.
 * @throws SyntaxError
 */
export function stripTypeScript(source: string): string {
  return transform(source, OPTIONS).code
}

/** Where a place in the stripped text was in the source. The map is made only now, since few scripts fail. */
export function positionBeforeStripping(source: string, at: Position): Position {
  const { sourceMap } = transform(source, {
    ...OPTIONS,
    filePath: 'script.ts',
    sourceMapOptions: { compiledFilename: '' },
  })
  return originalPosition(sourceMap as SourceMapInput, at) ?? at
}
