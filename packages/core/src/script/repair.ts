/** Makes a function body of whatever shape of script a model sent, by adding the `return` that it meant. */
import type { AnyNode, Expression, Node, Program } from 'acorn'
import { PROBE } from '../protocol/engine.ts'
import type { Edit } from './edits.ts'
import type { Survey } from './survey.ts'

type TopLevel = Program['body'][number]

const DEFAULT_EXPORT = `${PROBE}Default`

const isFunctionValue = (node?: AnyNode | null): boolean =>
  node?.type === 'ArrowFunctionExpression' || node?.type === 'FunctionExpression'

const unexported = (statement: TopLevel): AnyNode | null | undefined =>
  statement.type === 'ExportNamedDeclaration' || statement.type === 'ExportDefaultDeclaration'
    ? statement.declaration
    : statement

/** The names of the functions that a top-level statement declares. */
function functionsOf(statement: TopLevel): string[] {
  const node = unexported(statement)
  if (node?.type === 'FunctionDeclaration') return node.id ? [node.id.name] : []
  if (node?.type !== 'VariableDeclaration') return []
  return node.declarations.flatMap(({ id, init }) =>
    id.type === 'Identifier' && isFunctionValue(init) ? [id.name] : [],
  )
}

const nameOfDeclaration = (node: AnyNode): string | undefined =>
  node.type === 'FunctionDeclaration' || node.type === 'ClassDeclaration' ? node.id?.name : undefined

/** Takes the word `export` off a statement. What a default export gives is kept under a name. */
function dropExport(statement: TopLevel, code: string): Edit[] {
  const replace = (end: number, text: string): Edit => {
    const lineBreaks = code.slice(statement.start, end).replace(/[^\n]/g, '')
    return { at: statement.start, drop: end - statement.start, text: text + lineBreaks }
  }
  if (statement.type === 'ExportNamedDeclaration') return [replace(statement.declaration?.start ?? statement.end, ';')]
  if (statement.type !== 'ExportDefaultDeclaration') return []
  if (nameOfDeclaration(statement.declaration)) return [replace(statement.declaration.start, ';')]
  const keywordsEnd = code.indexOf('default', statement.start) + 'default'.length
  return [replace(keywordsEnd, `;const ${DEFAULT_EXPORT}=`), { at: statement.end, text: ';' }]
}

/** The expression that runs a script whose statements only declare its work. */
function entryPoint(statements: TopLevel[], { readers }: Survey): string | undefined {
  const declared = statements.flatMap((statement) => functionsOf(statement).map((name) => ({ name, statement })))
  const isUncalled = (name: string, statement: Node): boolean =>
    [...(readers.get(name) ?? [])].every((reader) => reader === statement || reader === exported)

  const exported = statements.find((statement) => statement.type === 'ExportDefaultDeclaration')
  if (exported) {
    const { declaration } = exported
    const name = declaration.type === 'Identifier' ? declaration.name : nameOfDeclaration(declaration)
    const known = declared.find((entry) => entry.name === name)
    if (known) return isUncalled(known.name, known.statement) ? `${known.name}()` : undefined
    const value = name ?? DEFAULT_EXPORT
    return `typeof ${value}=="function"?${value}():${value}`
  }

  const uncalled = declared.filter(({ name, statement }) => isUncalled(name, statement)).map(({ name }) => name)
  if (uncalled.includes('main')) return 'main()'
  const onlyFunctions = statements.every((statement) => functionsOf(statement).length > 0)
  return onlyFunctions && uncalled.length === 1 ? `${uncalled[0]}()` : undefined
}

function returnExpression(statement: Node, expression: Expression, functions: string[], code: string): Edit[] {
  const isFunction =
    isFunctionValue(expression) || (expression.type === 'Identifier' && functions.includes(expression.name))
  const isVoided =
    expression.type === 'UnaryExpression' && expression.operator === 'void' && expression.start === statement.start
  const end = code[statement.end - 1] === ';' ? statement.end - 1 : statement.end
  return [
    { at: statement.start, text: `;return ${PROBE}.returned(${statement.start},(`, drop: isVoided ? 'void'.length : 0 },
    { at: end, text: isFunction ? ')())' : '))' },
  ]
}

export function repair(program: Program, found: Survey, code: string): Edit[] {
  const statements = program.body.filter((statement) => statement.type !== 'EmptyStatement')
  const edits = statements.flatMap((statement) => dropExport(statement, code))
  if (found.hasReturn) return edits

  const entry = entryPoint(statements, found)
  if (entry) return [...edits, { at: code.length, text: `\n;return ${entry}` }]

  const last = statements.findLast(({ type }) => type !== 'FunctionDeclaration' && !type.startsWith('Export'))
  if (last?.type !== 'ExpressionStatement') return edits
  return [...edits, ...returnExpression(last, last.expression, statements.flatMap(functionsOf), code)]
}
