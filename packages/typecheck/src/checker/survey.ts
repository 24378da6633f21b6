import ts from 'typescript-api'
import { calleeOf, isAccess, isReference, isTested, isWritten, keyOf, wrapped } from './syntax.ts'

/** What one walk over a script finds. It goes by name and not by scope, which can only let more through. */
export interface Survey {
  /** Every node that is there when the types are gone, in the order of the source. */
  nodes: ts.Node[]
  references: Map<string, ts.Identifier[]>
  /** Variables that are assigned to. */
  assigned: Set<string>
  /** Properties that are assigned to or deleted. */
  writtenKeys: Set<string>
  /** Objects and arrays that are changed. Where `isByName`, the key is in `writtenKeys`. */
  changes: { target: ts.Node; isByName: boolean }[]
  /** Variables and properties that the script tests before it relies on them. */
  tested: Set<string>
  /** Variables that the script may get by without, or may have though no scope shows them. */
  optional: Set<string>
  /** Its string literals, which may be names that it looks for. */
  strings: Set<string>
  callees: Set<string>
  /** It has `with` or `eval`, after which no name's meaning is sure, or an import, which the run refuses. */
  isOpaque: boolean
}

const CHANGES_RECEIVER = /^\.(?:push|unshift|splice|fill)$/
const CHANGES_ARGUMENT = /^(?:Object|Reflect)\.(?:assign|set|defineProperty|defineProperties|setPrototypeOf)$/

const isOnlyAType = (node: ts.Node): boolean =>
  (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) ||
  ts.isInterfaceDeclaration(node) ||
  ts.isTypeAliasDeclaration(node) ||
  ts.isTypeParameterDeclaration(node) ||
  ts.isModuleDeclaration(node) ||
  ts.isExportDeclaration(node) ||
  (ts.isHeritageClause(node) && node.token === ts.SyntaxKind.ImplementsKeyword)

function noteReference(node: ts.Identifier, found: Survey): void {
  const name = node.text
  const others = found.references.get(name)
  if (others) others.push(node)
  else found.references.set(name, [node])
  if (isWritten(node)) found.assigned.add(name)
  if (isTested(node)) found.tested.add(name)
  if (ts.isTypeOfExpression(wrapped(node).parent)) found.optional.add(name)
  if (name === 'eval') found.isOpaque = true
}

function note(node: ts.Node, found: Survey): void {
  if (ts.isIdentifier(node)) {
    if (isReference(node)) noteReference(node, found)
  } else if (isAccess(node)) {
    const key = keyOf(node)
    if (key !== undefined && isTested(node)) found.tested.add(key)
    if (!isWritten(node)) return
    if (key !== undefined) found.writtenKeys.add(key)
    found.changes.push({ target: node.expression, isByName: key !== undefined })
  } else if (ts.isCallExpression(node)) {
    const callee = calleeOf(node)
    found.callees.add(callee)
    const receiver = CHANGES_RECEIVER.test(callee)
      ? (node.expression as ts.PropertyAccessExpression).expression
      : undefined
    const target = CHANGES_ARGUMENT.test(callee) ? node.arguments[0] : receiver
    if (target) found.changes.push({ target, isByName: false })
  } else if (ts.isStringLiteralLike(node)) {
    if (!ts.isElementAccessExpression(node.parent)) found.strings.add(node.text)
  } else if (ts.isFunctionDeclaration(node)) {
    // Outside strict mode, a function is there after the block that declares it.
    if (node.name && ts.isBlock(node.parent) && !ts.isFunctionLike(node.parent.parent))
      found.optional.add(node.name.text)
  } else if (ts.isWithStatement(node) || ts.isImportDeclaration(node) || node.kind === ts.SyntaxKind.ImportKeyword) {
    found.isOpaque = true
  }
}

export function survey(file: ts.SourceFile): Survey {
  const found: Survey = {
    nodes: [],
    references: new Map(),
    assigned: new Set(),
    writtenKeys: new Set(),
    changes: [],
    tested: new Set(),
    optional: new Set(),
    strings: new Set(),
    callees: new Set(),
    isOpaque: false,
  }
  const visit = (node: ts.Node): void => {
    if (isOnlyAType(node)) return
    found.nodes.push(node)
    note(node, found)
    ts.forEachChild(node, visit)
  }
  ts.forEachChild(file, visit)
  return found
}
