import type { AnyNode, Node, Program } from 'acorn'
import { fullAncestor } from 'acorn-walk'
import type { Edit } from './edits.ts'
import { probesFor } from './probes.ts'

/** What one walk over a script finds. */
export interface Survey {
  /** The first thing that needs a module system. */
  moduleUse?: Node
  /** At the top level. */
  hasReturn: boolean
  hasAwait: boolean
  /** For each name, the top-level statements that read it. */
  readers: Map<string, Set<Node>>
  probes: Edit[]
}

const isFunction = (node: Node): boolean => node.type.includes('Function')

function usesModules(node: AnyNode): boolean {
  if (node.type === 'MetaProperty') return node.meta.name === 'import'
  if (node.type === 'ExportNamedDeclaration') return !!node.source
  return node.type === 'ImportDeclaration' || node.type === 'ImportExpression' || node.type === 'ExportAllDeclaration'
}

export function survey(program: Program, code: string): Survey {
  const found: Survey = { hasReturn: false, hasAwait: false, readers: new Map(), probes: [] }
  // The walk meets inner nodes first, which is the order in which their closing text must stand.
  fullAncestor(program, (visited, _state, ancestors) => {
    const node = visited as AnyNode
    const isReturn = node.type === 'ReturnStatement' && !ancestors.some(isFunction)
    found.hasReturn ||= isReturn
    found.hasAwait ||= node.type === 'AwaitExpression' && !ancestors.some(isFunction)
    if (usesModules(node)) found.moduleUse ??= node
    if (node.type !== 'Identifier') found.probes.push(...probesFor(node, isReturn, code))
    else if (!declares(ancestors.at(-2) as AnyNode, node)) {
      found.readers.set(node.name, (found.readers.get(node.name) ?? new Set()).add(ancestors[1] as Node))
    }
  })
  return found
}

const declares = (parent: AnyNode, name: Node): boolean => 'id' in parent && parent.id === name
