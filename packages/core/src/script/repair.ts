/** Makes a function body of whatever shape of script a model sent, by adding the `return` that it meant. */
import type { AnyNode, Expression, Function as FunctionNode, Node, Program } from 'acorn'
import { PROBE } from '../protocol/engine.ts'
import { unexported } from './async-functions.ts'
import type { Edit } from './edits.ts'
import type { Survey } from './survey.ts'

type TopLevel = Program['body'][number]

const DEFAULT_EXPORT = `${PROBE}Default`

function asFunction(node?: AnyNode | null): FunctionNode | undefined {
  if (node?.type === 'ParenthesizedExpression') return asFunction(node.expression)
  return node?.type.includes('Function') ? (node as FunctionNode) : undefined
}

/** A function that asks for `tools`, or takes it apart from an object, gets what it expects. */
function argumentsFor({ params: [first] }: FunctionNode): string {
  if (first?.type === 'ObjectPattern') return '(globalThis)'
  return first?.type === 'Identifier' && first.name === 'tools' ? '(globalThis.tools)' : '()'
}

interface Declared {
  name: string
  statement: TopLevel
  /** The call that runs it. */
  call: string
}

/** The functions that a top-level statement declares. */
function functionsOf(statement: TopLevel): Declared[] {
  const node = unexported(statement)
  const declarators =
    node?.type === 'VariableDeclaration'
      ? node.declarations
      : node?.type === 'FunctionDeclaration'
        ? [{ id: node.id, init: node }]
        : []
  return declarators.flatMap(({ id, init }) => {
    const declared = asFunction(init)
    return declared && id?.type === 'Identifier'
      ? { name: id.name, statement, call: id.name + argumentsFor(declared) }
      : []
  })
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
function entryPoint(statements: TopLevel[], { reads, hasAwait }: Survey): string | undefined {
  const declared = statements.flatMap(functionsOf)
  const exported = statements.find((statement) => statement.type === 'ExportDefaultDeclaration')
  const readers = new Map(declared.map(({ name }) => [name, new Set<Node>()]))
  for (const { name, statement } of reads) readers.get(name)?.add(statement)
  const uncalled = declared.filter(({ name, statement }) =>
    [...(readers.get(name) ?? [])].every((reader) => reader === statement || reader === exported),
  )

  if (exported) {
    const { declaration } = exported
    const name = declaration.type === 'Identifier' ? declaration.name : nameOfDeclaration(declaration)
    if (declared.some((each) => each.name === name)) return uncalled.find((each) => each.name === name)?.call
    const [value, literal] = [name ?? DEFAULT_EXPORT, asFunction(declaration)]
    return `typeof ${value}=="function"?${value}${literal ? argumentsFor(literal) : '()'}:${value}`
  }

  const onlyDeclares = !hasAwait && statements.every((each) => each.type.endsWith('Declaration') || 'directive' in each)
  const lone = onlyDeclares && uncalled.length === 1 ? uncalled[0] : undefined
  return (uncalled.find(({ name }) => name === 'main') ?? lone)?.call
}

function returnExpression(statement: Node, expression: Expression, functions: Declared[], code: string): Edit[] {
  const named = functions.find(({ name }) => expression.type === 'Identifier' && name === expression.name)
  const literal = asFunction(expression)
  const call = literal ? argumentsFor(literal) : (named?.call.slice(named.name.length) ?? '')
  const isVoided =
    expression.type === 'UnaryExpression' && expression.operator === 'void' && expression.start === statement.start
  const end = code[statement.end - 1] === ';' ? statement.end - 1 : statement.end
  return [
    { at: statement.start, text: `;return ${PROBE}.returned(${statement.start},(`, drop: isVoided ? 'void'.length : 0 },
    { at: end, text: `)${call})` },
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
