import type { AnyNode, Node, Program } from 'acorn'
import { fullAncestor } from 'acorn-walk'
import { PROBE } from '../protocol/engine.ts'
import type { Edit } from './edits.ts'

/** What one walk over a script finds. */
export interface Survey {
  /** The first thing that needs a module system. */
  moduleUse?: Node
  hasReturn: boolean
  /** For each name, the top-level statements that read it. */
  readers: Map<string, Set<Node>>
  /** Probes, which tell the runtime where a value was thrown or returned, and that an error was caught. */
  probes: Edit[]
}

const isFunction = (node: Node): boolean => node.type.includes('Function')

function usesModules(node: AnyNode): boolean {
  if (node.type === 'MetaProperty') return node.meta.name === 'import'
  if (node.type === 'ExportNamedDeclaration') return !!node.source
  return node.type === 'ImportDeclaration' || node.type === 'ImportExpression' || node.type === 'ExportAllDeclaration'
}

export function survey(program: Program): Survey {
  const found: Survey = { hasReturn: false, readers: new Map(), probes: [] }
  // The walk meets inner nodes first, which is the order in which their closing text must stand.
  const surround = (node: Node, before: string, after: string): void => {
    found.probes.push({ at: node.start, text: before }, { at: node.end, text: after })
  }

  fullAncestor(program, (visited, _state, ancestors) => {
    const node = visited as AnyNode
    if (node.type === 'Identifier') {
      const readers = found.readers.get(node.name) ?? new Set()
      if (!declares(ancestors.at(-2) as AnyNode, node)) found.readers.set(node.name, readers.add(ancestors[1] as Node))
    } else if (node.type === 'ReturnStatement' && !ancestors.some(isFunction)) {
      found.hasReturn = true
      if (node.argument) surround(node.argument, ` ${PROBE}.returned(${node.start},(`, '))')
    } else if (node.type === 'ThrowStatement') {
      surround(node.argument, ` ${PROBE}.threw(${node.start},(`, '))')
    } else if (node.type === 'TryStatement' && node.handler) {
      surround(node.block, '{try', `catch(e){throw ${PROBE}.caught(e)}}`)
    } else if (usesModules(node)) {
      found.moduleUse ??= node
    }
  })
  return found
}

const declares = (parent: AnyNode, name: Node): boolean => 'id' in parent && parent.id === name
