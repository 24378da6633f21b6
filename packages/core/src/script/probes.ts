/** The calls to `guest/probe.ts` that a script gets. They never add a line, and change nothing that a script can see. */
import type { AnyNode, Node } from 'acorn'
import { markProbe, PROBE } from '../protocol/engine.ts'
import type { Edit } from './edits.ts'

/** Probes are added from the inside out, and those that meet at one offset must nest. */
export class Probes {
  /** Text that ends what was opened before it. */
  readonly closings: Edit[] = []
  /** Statements that go before the first of a scope's own. */
  readonly prologues: Edit[] = []
  readonly #openings: Edit[] = []
  /** What ends the script, after any `return` that it is given. */
  epilogue = ''
  /** Whether the script may have `Promise` under another name, so that any `new` could make one. */
  readonly #mayRenamePromise: boolean

  constructor(code: string) {
    this.#mayRenamePromise = /\bPromise\b(?!\s*[.(])|\.constructor\b/.test(code)
  }

  get openings(): Edit[] {
    return this.#openings.toReversed()
  }

  open(at: number, text: string, replaced = ''): void {
    this.#openings.push({ at, text: markProbe(text, replaced), drop: replaced.length })
  }

  close(at: number, text: string): void {
    this.closings.push({ at, text: markProbe(text) })
  }

  /** Gives a name a suffix, so that a probe can take the name over. */
  rename({ start, end }: Node, name: string, suffix = ''): void {
    this.#openings.push({ at: start, text: markProbe(name + PROBE + suffix, name), drop: end - start })
  }

  surround({ start, end }: Node, before: string, after: string): void {
    this.open(start, before)
    this.close(end, after)
  }

  mayBePromise(node: AnyNode): boolean {
    return isPromiseClass(node) || this.#mayRenamePromise
  }

  begin(statements: Node[], text: string): void {
    const first = statements.find((statement) => !('directive' in statement))
    if (first && text) this.prologues.push({ at: first.start, text: markProbe(`;${text}`) })
  }
}

function isPromiseClass(node: AnyNode): boolean {
  const name = node.type === 'MemberExpression' && !node.computed ? node.property : node
  return name.type === 'Identifier' && name.name === 'Promise'
}

/** The commonest things to await, which need no probe to make them promises. */
function givesPromise(node: AnyNode): boolean {
  let root = node.type === 'CallExpression' ? node.callee : undefined
  while (root?.type === 'MemberExpression') root = root.object
  return root?.type === 'Identifier' && (root.name === 'tools' || root.name === 'Promise')
}

/** A loop with its labels, from which nothing may part it. The ancestors end with the loop itself. */
export const withLabels = (ancestors: AnyNode[]): AnyNode =>
  ancestors[ancestors.slice(0, -1).findLastIndex(({ type }) => type !== 'LabeledStatement') + 1] as AnyNode

/** See `guest/closing.ts`. */
export function probeForAwait(probes: Probes, ancestors: AnyNode[]): void {
  probes.surround(withLabels(ancestors), 'try{', `}finally{if(${PROBE}.closing())await ${PROBE}.closing()}`)
}

/** What a block begins with, given the node that it is the body of. */
export const noteCaught = (parent: AnyNode | undefined): string =>
  parent?.type === 'CatchClause' && parent.param?.type === 'Identifier' ? `${PROBE}.caught(${parent.param.name});` : ''

/** @param isTopLevelReturn Other returns say nothing of the script's result. */
export function probeNode(probes: Probes, node: AnyNode, isTopLevelReturn: boolean): void {
  if (node.type === 'ReturnStatement' && isTopLevelReturn && node.argument) {
    probes.surround(node.argument, `${PROBE}.returned(${node.start},(`, '))')
  } else if (node.type === 'ThrowStatement') {
    probes.surround(node.argument, `${PROBE}.threw(${node.start},${node.argument.type === 'NewExpression'},(`, '))')
  } else if (node.type === 'AwaitExpression' && !givesPromise(node.argument)) {
    probes.surround(node.argument, `${PROBE}.awaited(`, ')')
  } else if (node.type === 'NewExpression' && probes.mayBePromise(node.callee)) {
    probes.surround(node.callee, `(${PROBE}.promise(`, '))')
  } else if (node.type === 'VariableDeclarator' && node.id.type !== 'Identifier' && node.init) {
    // QuickJS notes no line for a destructuring, and would blame the last call before it. This is such a call.
    probes.open(node.start, `{}=${PROBE}.here(),`)
  }
}
