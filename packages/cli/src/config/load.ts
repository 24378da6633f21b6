import { findNodeAtLocation, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'
import { Mistake } from '../exit.ts'
import { readText } from '../read-text.ts'
import { explain, formatPath, type Path, type Problem, problemsIn } from './problems.ts'
import { type ConfigFile, configSchema } from './schema.ts'
import { disabledServersIn, toValue } from './values.ts'

const MAX_PROBLEMS = 10

export interface LoadedConfig {
  config: ConfigFile
  /** They are not in `config`, but a rule may still name them. */
  disabledServers: string[]
  /** As in `errand.json:4:12: deny[0]`. */
  placeOf(path: Path): string
}

/** Where a path is in the text, or the nearest place above it that is there. */
function offsetOf(root: Node, path: Path): number {
  const node = findNodeAtLocation(root, [...path])
  if (!node) return offsetOf(root, path.slice(0, -1))
  return node.parent?.type === 'property' ? node.parent.offset : node.offset
}

function sharedNames({ mcpServers, servers, openapi }: ConfigFile): Problem[] {
  const seen = new Set<string>()
  return Object.entries({ mcpServers, servers, openapi }).flatMap(([block, entries]) =>
    Object.keys(entries ?? {})
      .filter((name) => seen.has(name) || !seen.add(name))
      .map((name) => ({ path: [block, name], message: 'has the name of another source. Rename one' })),
  )
}

/** Reads JSON with comments and trailing commas. Each mistake is reported with its line and its path. */
export async function loadConfig(file: string, signal: AbortSignal): Promise<LoadedConfig> {
  const text = await readText(file, `the config file ${file}`, signal)
  const place = (offset: number): string => {
    const lines = text.slice(0, offset).split(/\r\n?|\n/)
    return `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`
  }

  const errors: ParseError[] = []
  const root = parseTree(text, errors, { allowTrailingComma: true })
  const [first] = errors
  if (first || !root) {
    const what = first && text.trim() ? printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&') : 'it is empty'
    throw new Mistake(`${place(first?.offset ?? 0)}: The file is not valid JSON: ${what.toLowerCase()}.`)
  }

  const placeOf = (path: Path): string => `${place(offsetOf(root, path))}: ${formatPath(path)}`
  const problems: Problem[] = []
  const value = toValue(root, [], problems)
  if (!problems.length) {
    const { data, error } = configSchema.safeParse(value, { error: explain })
    problems.push(...(data ? sharedNames(data) : problemsIn(error.issues)))
    if (data && !problems.length) return { config: data, disabledServers: disabledServersIn(root), placeOf }
  }
  const lines = problems.slice(0, MAX_PROBLEMS).map(({ path, message }) => `${placeOf(path)} ${message}.`)
  throw new Mistake(lines.join('\n'))
}
