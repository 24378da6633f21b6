import ts from 'typescript-api'
import type { Script } from './script.ts'
import { bare, calleeOf, isAccess, isAssignment, isLogical, keyOf, returnsOf } from './syntax.ts'

const { SyntaxKind: Kind } = ts

/** Methods whose result has only what their receiver had, or is a primitive. */
const KEEPS_TYPES =
  /^\.(?:at|filter|find|findLast|flat|pop|reverse|shift|slice|sort|toReversed|toSorted|join|split|trim|to(?:Fixed|LowerCase|UpperCase|String))$/
/** Methods whose result is made of what their callback returns. */
const MAPS = /^\.(?:map|flatMap|then)$/
/** Methods that pass each element, or a promise's value, as their callback's first argument. */
const VISITS = /^\.(?:every|filter|find|findIndex|findLast|flatMap|forEach|map|some|sort|then|toSorted)$/

/**
 * Says which of the compiler's types can be believed. A script runs with its types stripped, so a cast, an annotation or
 * a variable's first value may be untrue of code that works. A type is sure only if it comes from a literal or a tool's
 * schema, by steps that cannot have changed it.
 */
export class SureTypes {
  readonly #script: Script
  readonly #known = new Map<ts.Node, boolean>()

  constructor(script: Script) {
    this.#script = script
  }

  /** Takes an expression, or a declaration that destructures. */
  of(node: ts.Node): ts.Type | undefined {
    if (!this.#isSure(node)) return undefined
    return this.#script.checker.getTypeAtLocation(ts.isExpression(node) ? node : (node as ts.VariableDeclaration).name)
  }

  readonly #isSure = (given: ts.Node): boolean => {
    const node = bare(given)
    if (!this.#known.has(node)) {
      // What depends on itself is not sure.
      this.#known.set(node, false)
      this.#known.set(node, ts.isExpression(node) ? this.#judgeExpression(node) : this.#judgeDeclaration(node))
    }
    return this.#known.get(node) as boolean
  }

  #judgeExpression(node: ts.Expression): boolean {
    const isSure = this.#isSure
    if (ts.isIdentifier(node)) {
      const declaration = this.#script.steadyDeclaration(node)
      return !!declaration && isSure(declaration)
    }
    if (isAccess(node)) return this.#isUntouched(node) && isSure(node.expression)
    if (ts.isCallExpression(node)) return !node.typeArguments && this.#judgeCall(node)
    if (ts.isAwaitExpression(node) || ts.isSpreadElement(node)) return isSure(node.expression)
    if (ts.isConditionalExpression(node)) return isSure(node.whenTrue) && isSure(node.whenFalse)
    if (ts.isArrayLiteralExpression(node)) return node.elements.every(isSure)
    if (ts.isObjectLiteralExpression(node)) {
      return node.properties.every((each) =>
        ts.isPropertyAssignment(each)
          ? isSure(each.initializer)
          : ts.isShorthandPropertyAssignment(each) && isSure(each.name),
      )
    }
    if (ts.isBinaryExpression(node)) {
      const { kind } = node.operatorToken
      if (isAssignment(node) || kind === Kind.CommaToken) return false
      return (!isLogical(node) && kind !== Kind.PlusToken) || (isSure(node.left) && isSure(node.right))
    }
    return (
      ts.isLiteralExpression(node) ||
      ts.isTemplateExpression(node) ||
      ts.isPrefixUnaryExpression(node) ||
      [Kind.TrueKeyword, Kind.FalseKeyword, Kind.NullKeyword].includes(node.kind)
    )
  }

  #isUntouched(member: ts.Node): boolean {
    return !this.#script.reshapes && !this.#script.found.writtenKeys.has(keyOf(member) as string)
  }

  #judgeCall(call: ts.CallExpression): boolean {
    if (this.#script.toolCalledBy(call)) return true
    const callee = calleeOf(call)
    const [first, second] = call.arguments
    if (['Promise.all', 'Promise.allSettled', 'Promise.race'].includes(callee)) return !!first && this.#isSure(first)
    if (MAPS.test(callee)) return !!first && !second && this.#returnsSurely(first)
    if (KEEPS_TYPES.test(callee)) return this.#isSure(call.expression)
    if (!ts.isIdentifier(call.expression)) return false
    return this.#script.isGlobal(call.expression)
      ? ['Number', 'String'].includes(callee)
      : this.#returnsSurely(call.expression)
  }

  #returnsSurely(given: ts.Node): boolean {
    const value = this.#script.origin(given)
    const node = ts.isIdentifier(value) ? this.#script.steadyDeclaration(value) : value
    if (!node || !(ts.isArrowFunction(node) || ts.isFunctionExpression(node) || ts.isFunctionDeclaration(node)))
      return false
    return !!node.body && !node.type && !node.asteriskToken && returnsOf(node.body).every(this.#isSure)
  }

  #judgeDeclaration(node: ts.Node): boolean {
    if (ts.isBindingElement(node)) {
      return !node.initializer && !node.dotDotDotToken && this.#isUntouched(node) && this.#isSure(node.parent.parent)
    }
    if (ts.isVariableDeclaration(node)) {
      const loop = node.parent.parent
      const isElement = ts.isForOfStatement(loop) && loop.initializer === node.parent && !this.#script.reshapes
      const source = isElement ? loop.expression : node.initializer
      return !node.type && !!source && this.#isSure(source)
    }
    if (!ts.isParameter(node) || node.type || node.initializer || node.dotDotDotToken) return false
    const call = node.parent.parent
    if (!ts.isCallExpression(call) || call.arguments[0] !== node.parent) return false
    const callee = calleeOf(call)
    const isElement = [VISITS.test(callee), /^\.(?:reduce|sort|toSorted)$/.test(callee)]
    return !!isElement[node.parent.parameters.indexOf(node)] && this.#isSure(call.expression)
  }
}
