import { compileScript } from '../script/compile.ts'

let ahead: { source: string; script: ReturnType<typeof compileScript> } | undefined

/** An engine's `warm`: it compiles a script while the host still prepares the run, for `createServices` to find. */
export function compileAhead(source: string): void {
  ahead = { source, script: compileScript(source) }
}

/** `compileScript`, for a script that may have been compiled ahead. */
export const compileOnce: typeof compileScript = (source, options) => {
  const isSame = ahead?.source === source && !options?.stripped && !options?.skill && !options?.isEarly
  return (isSame && ahead?.script) || compileScript(source, options)
}
