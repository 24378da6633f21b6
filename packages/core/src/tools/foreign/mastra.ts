import type { Awaitable } from '../../base/awaitable.ts'
import { ToolError } from '../../base/errors.ts'
import type { AnyTool } from '../tool.ts'
import { checkedBy, selfParsing } from './self-parsing.ts'

type Rule = (input: unknown, options: object) => Awaitable<boolean>

interface MastraTool extends AnyTool {
  id: string
  outputValidation?: string
  requireApproval?: boolean | Rule
  /** Mastra's MCP client keeps its rule here. */
  needsApprovalFn?: Rule
}

export const isMastraTool = (tool: object): tool is MastraTool => Symbol.for('mastra.core.tool.Tool') in tool

/** The run's context if it is a `RequestContext`, or else its fields, to be read in the same ways. */
function requestContextOf(context: unknown): Map<string, unknown> {
  const fields = Object(context)
  if (typeof fields.get === 'function' && 'all' in fields) return fields
  const map = new Map<string, unknown>(fields instanceof Map ? fields : Object.entries(fields))
  return Object.assign(map, { all: Object.fromEntries(map) })
}

/** Mastra returns its own refusals, where a script would take them for the output. They quote the host's data. */
const refusalIn = (output: unknown): string | undefined => {
  const { error, validationErrors, message } = Object(output)
  return error === true && validationErrors ? `${message}` : undefined
}

export function fromMastra(tool: MastraTool): AnyTool {
  const { id, description, inputSchema, outputSchema, execute } = tool
  const rule = tool.needsApproval ?? tool.needsApprovalFn ?? tool.requireApproval
  const suspend = (): never => {
    throw new ToolError(`${id} tried to suspend, which it can do only when a Mastra agent calls it.`)
  }
  return {
    name: tool.name ?? id,
    description,
    ...selfParsing(
      inputSchema,
      typeof rule === 'function'
        ? (input, options) =>
            rule(input, { ...options, requestContext: Object.fromEntries(requestContextOf(options.context).entries()) })
        : rule,
    ),
    // Mastra has parsed the output already.
    outputSchema:
      outputSchema &&
      checkedBy(outputSchema, (output) => (refusalIn(output) ? [{ message: 'Mastra refused it.' }] : undefined)),
    outputIsAdvisory: tool.outputValidation === 'warn',
    execute:
      execute &&
      (async (input, options) => {
        const output = await execute(input, { ...options, suspend, requestContext: requestContextOf(options.context) })
        const refusal = refusalIn(output)
        // A refused output comes after the tool's work, so it is left to the check of outputs.
        if (refusal && !(outputSchema && refusal.startsWith('Tool output')))
          throw new ToolError(`${id} did not run, because Mastra refused its input or its context.`, { cause: refusal })
        return output
      }),
  }
}
