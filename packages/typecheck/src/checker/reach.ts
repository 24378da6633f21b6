/** Whether a fault can end the run. One that the script never reaches, or is ready for, is part of code that works. */
import ts from 'typescript-api'
import type { Script } from './script.ts'
import { calleeOf } from './syntax.ts'

/** Calls that pass a callback's or a promise's failure on. Any other might catch it. */
const PASSES_FAILURE = /^(?:Promise\.(?:all|resolve)|Array\.from|\.(?:map|flatMap|forEach|filter|finally))$/

/** A `catch` that always throws again handles nothing. */
function handles({ catchClause }: ts.TryStatement): boolean {
  const statements = catchClause?.block.statements
  if (!statements) return false
  const throwAt = statements.findIndex(ts.isThrowStatement)
  return throwAt < 0 || !statements.slice(0, throwAt).every(ts.isExpressionStatement)
}

/** Whether the `try` ends its function, and its `catch` does no more than print or return the error. */
function onlyReports(statement: ts.TryStatement): boolean {
  const { parent, catchClause } = statement
  const error = catchClause?.variableDeclaration?.name
  const isBody = ts.isSourceFile(parent) || (ts.isBlock(parent) && ts.isFunctionLike(parent.parent))
  if (!error || !ts.isIdentifier(error) || !isBody || parent.statements.at(-1) !== statement) return false
  const hasError = (node: ts.Node): boolean =>
    ts.isIdentifier(node) ? node.text === error.text : !!ts.forEachChild(node, hasError)
  const reports = (each: ts.Statement): boolean =>
    /^(?:return\b(?!\s*await)|console\.)/.test(each.getText()) && hasError(each)
  return catchClause.block.statements.length > 0 && catchClause.block.statements.every(reports)
}

function isHandler(node: ts.Node): boolean {
  if (ts.isTryStatement(node)) return handles(node)
  if (!ts.isCallExpression(node)) return false
  const callee = calleeOf(node)
  if (callee === '.then') return node.arguments.length > 1
  if (callee !== '.catch') return ['Promise.allSettled', 'Promise.any', 'Promise.race'].includes(callee)
  // `main().catch(console.error)` is how a script ends, and no plan for a failure.
  return node.getText() !== 'main().catch(console.error)'
}

const functionNameOf = (node: ts.Node): string | undefined => {
  const isValue = ts.isVariableDeclaration(node) && node.initializer && ts.isFunctionLike(node.initializer)
  return (isValue || ts.isFunctionDeclaration(node)) && node.name && ts.isIdentifier(node.name)
    ? node.name.text
    : undefined
}

export class Reach {
  readonly #script: Script
  readonly #hasHandler: boolean
  /** It does more than declare functions, so the run does not pick one of them to call. */
  readonly #hasBody: boolean
  readonly #caughtNames = new Map<string, boolean>()

  constructor(script: Script) {
    this.#script = script
    this.#hasHandler = script.found.nodes.some(isHandler)
    this.#hasBody = script.file.statements.some((each) => ts.isReturnStatement(each) || ts.isExpressionStatement(each))
  }

  /** Whether it is in a function that nothing calls. */
  isDead(node: ts.Node): boolean {
    const isSpare = (ancestor: ts.Node): boolean => {
      const name = functionNameOf(ancestor)
      if (!name || name === 'main' || this.#script.found.references.has(name)) return false
      return !(ts.getCombinedModifierFlags(ancestor as ts.Declaration) & ts.ModifierFlags.Default)
    }
    return this.#hasBody && !!ts.findAncestor(node, isSpare)
  }

  /**
   * Whether the script may catch a failure at this node.
   * @param isDeferred The failure is held in a promise or a function, and so goes wherever that value goes.
   */
  mayCatch(node: ts.Node, isDeferred = false): boolean {
    return this.#climb(node, isDeferred, node)
  }

  #climb(node: ts.Node, isDeferred: boolean, from: ts.Node): boolean {
    const { parent } = node
    if (!this.#hasHandler || !parent) return false
    if (ts.isTryStatement(parent))
      return (parent.tryBlock === node && this.#isMeantFor(parent, from)) || this.#climb(parent, false, from)
    if (ts.isFunctionDeclaration(parent)) return !!parent.name && this.#mayCatchUses(parent.name.text)
    if (ts.isArrowFunction(parent) || ts.isFunctionExpression(parent)) return this.#climb(parent, true, from)
    if (ts.isClassElement(parent) || ts.isFunctionLike(parent)) return true
    if (!isDeferred || ts.isAwaitExpression(parent)) return this.#climb(parent, false, from)

    if (ts.isVariableDeclaration(parent)) return !ts.isIdentifier(parent.name) || this.#mayCatchUses(parent.name.text)
    if (ts.isBinaryExpression(parent) || ts.isNewExpression(parent) || isHandler(parent)) return true
    const isHandedOver =
      ts.isCallExpression(parent) && parent.expression !== node && !PASSES_FAILURE.test(calleeOf(parent))
    return isHandedOver || this.#climb(parent, true, from)
  }

  /** Models wrap whole scripts in a `try` that only reports. A fault there, after other calls, leaves the work half done. */
  #isMeantFor(statement: ts.TryStatement, fault: ts.Node): boolean {
    const isEarlierCall = (node: ts.Node): boolean =>
      node.pos >= statement.pos &&
      node.end <= fault.pos &&
      ts.isCallExpression(node) &&
      !!this.#script.toolCalledBy(node)
    return handles(statement) && !(onlyReports(statement) && this.#script.found.nodes.some(isEarlierCall))
  }

  #mayCatchUses(name: string): boolean {
    if (!this.#caughtNames.has(name)) {
      // Recursion is not followed: it counts as caught.
      this.#caughtNames.set(name, true)
      this.#caughtNames.set(name, !!this.#script.found.references.get(name)?.some((use) => this.mayCatch(use, true)))
    }
    return this.#caughtNames.get(name) as boolean
  }
}
