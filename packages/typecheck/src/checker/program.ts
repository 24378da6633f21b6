import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript-api'
import { type DeclaredTool, type Job, STUB_NAME } from '../messages.ts'

/** What a script has beyond the library that is read below. Only the names matter: no rule relies on their types. */
const GUEST_GLOBALS = `sdk strings console text image store load performance crypto atob btoa setTimeout setInterval
  clearTimeout clearInterval queueMicrotask URL URLSearchParams TextEncoder TextDecoder structuredClone InternalError Iterator
  ToolError ValidationError ToolNotFound ApiError ApiOutage ApprovalDeclined ApprovalRequired CallLimitReached`

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  strict: true,
  noLib: true,
  noResolve: true,
  types: [],
}

const MAX_CACHED_STUBS = 2000
const STUB_PREFIX = '__errandTool'

function parse(name: string, text: string, isModule = false): ts.SourceFile {
  return ts.createSourceFile(
    name,
    text,
    {
      languageVersion: ts.ScriptTarget.ESNext,
      jsDocParsingMode: ts.JSDocParsingMode.ParseNone,
      // As a module, a script may await at its top level, and its own names hide the globals.
      setExternalModuleIndicator: (file) => Object.assign(file, { externalModuleIndicator: isModule || undefined }),
    },
    isModule,
  )
}

/** The standard library as one file, whose interfaces are then merged once, and not again for each script. */
function readLibrary(): ts.SourceFile {
  const folder = dirname(ts.getDefaultLibFilePath(OPTIONS))
  const names = new Set(['esnext'])
  let all = `declare var ${GUEST_GLOBALS.split(/\s+/).join(', ')};\n`
  for (const name of names) {
    const text = readFileSync(join(folder, `lib.${name}.d.ts`), 'utf8')
    for (const [, other] of text.matchAll(/<reference lib="(.+?)"/g)) names.add(other as string)
    // The file for `Iterator` is a module, which would make a module of the whole.
    if (!/^export /m.test(text)) all += text
  }
  return parse('/library.d.ts', all)
}

const library = readLibrary()
const stubFiles = new Map<string, { file: ts.SourceFile; type: string }>()
let stubCount = 0

/** Each tool has a namespace of its own, so that the names of their types cannot collide. */
function stubFileOf({ stub }: DeclaredTool): { file: ts.SourceFile; type: string } {
  const known = stubFiles.get(stub)
  if (known) return known
  if (stubFiles.size >= MAX_CACHED_STUBS) stubFiles.clear()
  const name = STUB_PREFIX + stubCount++
  const made = {
    file: parse(`/${name}.d.ts`, `declare namespace ${name} {\n${stub}\n}`),
    type: `typeof ${name}.${STUB_NAME}`,
  }
  stubFiles.set(stub, made)
  return made
}

/** Whether a type is one that a tool's schema describes. */
export const isFromStub = (type: ts.Type): boolean =>
  !!type.symbol?.declarations?.[0]?.getSourceFile().fileName.startsWith(`/${STUB_PREFIX}`)

type Member = [steps: string[], type: string]

/** Each path becomes nested members. A name can be both a tool's and a namespace's. */
function typeOfMembers(members: Member[]): string {
  const below = new Map<string, Member[]>()
  const types: string[] = []
  for (const [[step, ...rest], type] of members) {
    if (step === undefined) types.push(type)
    else below.set(step, [...(below.get(step) ?? []), [rest, type]])
  }
  const fields = Array.from(below, ([step, inner]) => `${JSON.stringify(step)}: ${typeOfMembers(inner)}`)
  return (below.size || !types.length ? [...types, `{ ${fields.join('; ')} }`] : types).join(' & ')
}

function declareTools({ roots, tools }: Job): ts.SourceFile[] {
  const declared = tools.map((tool) => ({ ...tool, ...stubFileOf(tool) }))
  const root = typeOfMembers(
    declared.flatMap(({ paths, type }) => paths.map((path) => [path.split('.'), type] as Member)),
  )
  const lines = [
    ...Array.from(new Set(roots), (name) => `declare var ${name}: ${root}`),
    ...declared.map(({ globalName, type }) => `declare var ${globalName}: ${type}`),
  ]
  return [parse('/tools.d.ts', lines.join('\n')), ...declared.map(({ file }) => file)]
}

/** Gives nothing for a script that does not parse, since the run has a better message for that. */
export function compile(job: Job): { file: ts.SourceFile; checker: ts.TypeChecker } | undefined {
  const file = parse(
    '/script.ts',
    job.source.replace(/^\uFEFF?#!.*/, (line) => ' '.repeat(line.length)),
    true,
  )
  // The tools come before the library, so that a root that is named like a global hides it.
  const files = new Map([...declareTools(job), library, file].map((each) => [each.fileName, each]))
  const program = ts.createProgram([...files.keys()], OPTIONS, {
    getSourceFile: (name) => files.get(name),
    fileExists: (name) => files.has(name),
    readFile: () => undefined,
    writeFile() {},
    getDefaultLibFileName: () => library.fileName,
    getCurrentDirectory: () => '/',
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
  })
  return program.getSyntacticDiagnostics(file).length ? undefined : { file, checker: program.getTypeChecker() }
}
