/** The calls to `guest/probe.ts` that a script gets. They only ever add text, and never a line. */
import type { AnyNode, Function as FunctionNode } from 'acorn'
import { PROBE } from '../protocol/engine.ts'
import type { Edit } from './edits.ts'

const surround = ({ start, end }: { start: number; end: number }, before: string, after: string): Edit[] => [
  { at: start, text: before },
  { at: end, text: after },
]

const reportTo = (probe: string): string => `catch(e){throw ${PROBE}.${probe}(e)}`

function probeAsyncBody({ body }: FunctionNode): Edit[] {
  if (body.type !== 'BlockStatement') return surround(body, '{try{return(', `)}${reportTo('escaped')}}`)
  const start = body.body.findLast((statement) => 'directive' in statement)?.end ?? body.start + 1
  return surround({ start, end: body.end - 1 }, ';try{', `}${reportTo('escaped')}`)
}

/** @param isTopLevelReturn Other returns say nothing of the script's result. */
export function probesFor(node: AnyNode, isTopLevelReturn: boolean, code: string): Edit[] {
  switch (node.type) {
    case 'ReturnStatement':
      return isTopLevelReturn && node.argument
        ? surround(node.argument, ` ${PROBE}.returned(${node.start},(`, '))')
        : []
    case 'ThrowStatement':
      return surround(node.argument, ` ${PROBE}.threw(${node.start},${node.argument.type === 'NewExpression'},(`, '))')
    case 'TryStatement': {
      // A `finally` that jumps away swallows the error.
      const handles = node.handler ?? /\b(?:return|break|continue)\b/.test(code.slice(node.block.end, node.end))
      return handles ? surround(node.block, '{try', `${reportTo('caught')}}`) : []
    }
    case 'VariableDeclarator':
      // QuickJS notes no line for a destructuring, and would blame the last call before it. This is such a call.
      return node.id.type !== 'Identifier' && node.init ? [{ at: node.start, text: ` {}=${PROBE}.here(),` }] : []
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return node.async ? probeAsyncBody(node) : []
    default:
      return []
  }
}
