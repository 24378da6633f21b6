import type { AnyNode, Node, Program } from 'acorn'
import { fullAncestor } from 'acorn-walk'
import { declaredFunctions, followDeclarations, probeAsyncFunctions } from './async-functions.ts'
import { probeExports } from './namespaces.ts'
import { noteCaught, Probes, probeForAwait, probeNode } from './probes.ts'
import { lowerLoop, lowerScope } from './using.ts'

/** What one walk over a script finds. */
export interface Survey {
  /** The first thing that needs a module system. */
  moduleUse?: Node
  /** At the top level. */
  hasReturn: boolean
  hasAwait: boolean
  /** Each use of a name, with the top-level statement that it is in. */
  reads: { name: string; statement: Node }[]
  probes: Probes
}

const isFunction = (node: Node): boolean => node.type.includes('Function')

const isAsyncFunction = (node?: AnyNode): boolean => !!node && 'async' in node && node.async

function usesModules(node: AnyNode): boolean {
  if (node.type === 'MetaProperty') return node.meta.name === 'import'
  if (node.type === 'ExportNamedDeclaration') return !!node.source
  return node.type === 'ImportDeclaration' || node.type === 'ImportExpression' || node.type === 'ExportAllDeclaration'
}

function probeScope(probes: Probes, node: AnyNode, ancestors: AnyNode[], code: string, isEarly?: boolean): void {
  if (node.type === 'ForStatement' || node.type === 'ForOfStatement') lowerLoop(probes, node, ancestors, code)
  else if (node.type === 'SwitchCase') probes.begin(node.consequent, followDeclarations(node.consequent))
  else if (node.type === 'Program' || node.type === 'BlockStatement' || node.type === 'StaticBlock') {
    const isBody = node.type !== 'BlockStatement' || isFunction(ancestors.at(-2) as Node)
    // Before runtime 3 an async function's body stood in a block, which changes what its inner blocks' functions replace.
    const isInBlock = isEarly && isAsyncFunction(ancestors.at(-2)) && declaredFunctions(node.body).length > 0
    const [opening, closing] = isInBlock ? ['{', '}'] : lowerScope(probes, node.body, isBody, code)
    probes.begin(node.body, noteCaught(ancestors.at(-2)) + opening + followDeclarations(node.body))
    if (node.type === 'Program') probes.epilogue = closing
    else if (closing) probes.close(node.end - 1, closing)
  }
  if (node.type === 'ForOfStatement' && node.await) probeForAwait(probes, ancestors)
}

export function survey(program: Program, code: string, isEarly?: boolean): Survey {
  const found: Survey = { hasReturn: false, hasAwait: false, reads: [], probes: new Probes(code) }
  // The walk meets inner nodes first, which is the order in which their closing text must stand.
  fullAncestor(program, (visited, _state, ancestors) => {
    const node = visited as AnyNode
    const isReturn = node.type === 'ReturnStatement' && !ancestors.some(isFunction)
    found.hasReturn ||= isReturn
    found.hasAwait ||= node.type === 'AwaitExpression' && !ancestors.some(isFunction)
    if (usesModules(node)) found.moduleUse ??= node
    if (node.type !== 'Identifier') {
      probeNode(found.probes, node, isReturn)
      probeAsyncFunctions(found.probes, node, ancestors as AnyNode[])
      probeExports(found.probes, node, code)
      probeScope(found.probes, node, ancestors as AnyNode[], code, isEarly)
    } else if (!declares(ancestors.at(-2) as AnyNode, node)) {
      found.reads.push({ name: node.name, statement: ancestors[1] as Node })
    }
  })
  return found
}

const declares = (parent: AnyNode, name: Node): boolean => 'id' in parent && parent.id === name
