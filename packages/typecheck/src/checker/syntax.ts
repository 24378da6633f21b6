/** Questions that the shape of a script answers, with no types. */
import ts from 'typescript-api'

const { SyntaxKind: Kind } = ts

export type Access = ts.PropertyAccessExpression | ts.ElementAccessExpression

export const isAccess = (node: ts.Node): node is Access =>
  ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node)

/** A wrapper that changes neither the value nor what is known of it. */
const isTransparent = (node: ts.Node): boolean =>
  ts.isParenthesizedExpression(node) ||
  ts.isNonNullExpression(node) ||
  ts.isSatisfiesExpression(node) ||
  (ts.isAsExpression(node) && ts.isConstTypeReference(node.type))

const isWrapper = (node: ts.Node): boolean => isTransparent(node) || ts.isAssertionExpression(node)

const unwrapWhile = (node: ts.Node, wraps: (node: ts.Node) => boolean): ts.Node =>
  wraps(node) ? unwrapWhile((node as ts.AsExpression).expression, wraps) : node

/** Stops at a cast, with which a script says that it knows better. */
export const bare = (node: ts.Node): ts.Node => unwrapWhile(node, isTransparent)

export const uncast = (node: ts.Node): ts.Node => unwrapWhile(node, isWrapper)

/** An expression with all the parentheses and casts around it. */
export const wrapped = (node: ts.Node): ts.Node => (isWrapper(node.parent) ? wrapped(node.parent) : node)

const literalText = (node: ts.Node): string | undefined => (ts.isStringLiteralLike(node) ? node.text : undefined)

/** The property that a node reads or declares, unless that is computed. */
export function keyOf(node: ts.Node): string | undefined {
  if (ts.isElementAccessExpression(node)) return literalText(node.argumentExpression)
  const name = ts.isBindingElement(node) ? (node.propertyName ?? node.name) : (node as ts.PropertyAssignment).name
  return name && (ts.isIdentifier(name) || ts.isLiteralExpression(name)) ? name.text : undefined
}

/** A callee as written, as in `Promise.all`. A longer one gives only its last name, as in `.map`. */
export function calleeOf({ expression }: ts.CallExpression): string {
  if (ts.isIdentifier(expression)) return expression.text
  if (!ts.isPropertyAccessExpression(expression)) return ''
  const owner = ts.isIdentifier(expression.expression) ? expression.expression.text : ''
  return `${/^(?:Array|JSON|Object|Promise|Reflect|sdk)$/.test(owner) ? owner : ''}.${expression.name.text}`
}

export const isLogical = ({ operatorToken: { kind } }: ts.BinaryExpression): boolean =>
  kind === Kind.AmpersandAmpersandToken || kind === Kind.BarBarToken || kind === Kind.QuestionQuestionToken

export const isAssignment = ({ operatorToken: { kind } }: ts.BinaryExpression): boolean =>
  kind >= Kind.FirstAssignment && kind <= Kind.LastAssignment

export const isEquality = ({ operatorToken: { kind } }: ts.BinaryExpression): boolean =>
  kind >= Kind.EqualsEqualsToken && kind <= Kind.ExclamationEqualsEqualsToken

/** Whether something is stored in it or deleted from it, by destructuring too. */
export function isWritten(target: ts.Node): boolean {
  const node = wrapped(target)
  const { parent } = node
  if (ts.isBinaryExpression(parent)) return parent.left === node && isAssignment(parent)
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent)) {
    return parent.operator === Kind.PlusPlusToken || parent.operator === Kind.MinusMinusToken
  }
  if (ts.isForInStatement(parent) || ts.isForOfStatement(parent)) return parent.initializer === node
  const isInPattern =
    ts.isArrayLiteralExpression(parent) ||
    ts.isObjectLiteralExpression(parent) ||
    ts.isSpreadElement(parent) ||
    ts.isObjectLiteralElement(parent)
  return isInPattern ? isWritten(parent) : ts.isDeleteExpression(parent)
}

/** Whether its truth decides a branch. */
export function isCondition(node: ts.Node): boolean {
  const { parent } = node
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent)) return true
  if (ts.isConditionalExpression(parent) || ts.isForStatement(parent)) return parent.condition === node
  return ts.isPrefixUnaryExpression(parent) && parent.operator === Kind.ExclamationToken
}

/** Whether the script shows that it is ready for this to be missing. */
export function isTested(value: ts.Node): boolean {
  const node = wrapped(value)
  const { parent } = node
  if (ts.isBinaryExpression(parent)) {
    const other = parent.left === node ? parent.right : parent.left
    const asksIfThere = isEquality(parent) && /^(?:undefined|null|true|false|void 0)$/.test(other.getText())
    return asksIfThere || isLogical(parent) || parent.operatorToken.kind === Kind.InstanceOfKeyword
  }
  if (ts.isOptionalChain(parent) && parent.expression === node) return !!(parent as ts.CallChain).questionDotToken
  if (ts.isCallExpression(parent)) return ['Array.isArray', 'Boolean'].includes(calleeOf(parent))
  return ts.isTypeOfExpression(parent) || ts.isSpreadAssignment(parent) || isCondition(node)
}

/** Whether an identifier stands for a variable, and does not declare one or name a property or a label. */
export function isReference(node: ts.Identifier): boolean {
  const parent = node.parent as ts.Node & Record<'name' | 'propertyName' | 'label', unknown>
  if (ts.isShorthandPropertyAssignment(parent)) return true
  return parent.name !== node && parent.propertyName !== node && parent.label !== node
}

/** The expressions that a function returns. */
export function returnsOf(body: ts.Node): ts.Expression[] {
  if (!ts.isBlock(body) && !ts.isSourceFile(body)) return [body as ts.Expression]
  const found: ts.Expression[] = []
  const visit = (node: ts.Node): void => {
    if (ts.isReturnStatement(node) && node.expression) found.push(node.expression)
    else if (!ts.isFunctionLike(node)) ts.forEachChild(node, visit)
  }
  visit(body)
  return found
}
