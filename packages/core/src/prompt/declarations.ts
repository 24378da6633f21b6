import type { ToolBinding } from '../tools/binding.ts'
import { comment, renderType } from './render-type.ts'

export const signatureOf = ({ inputSchema, outputSchema }: ToolBinding, callName: string): string =>
  `${callName}(input: ${renderType(inputSchema)}): Promise<${renderType(outputSchema)}>`

export const declare = (binding: ToolBinding, callName: string): string =>
  comment(binding.description) + signatureOf(binding, callName)

/** Declares each binding as a global function, in text that compiles. */
export function generateTypeStubs(bindings: Record<string, ToolBinding>): string {
  return Object.entries(bindings)
    .map(([name, binding]) => declare(binding, `declare function ${name}`))
    .join('\n')
}
