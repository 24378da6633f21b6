/** What a tool's schemas make of a call's input and output. */

import { type Awaitable, andThen } from '../base/awaitable.ts'
import { CallError } from '../base/errors.ts'
import { decode, encode, payloadOf } from '../protocol/host-values.ts'
import { validate, validateInput } from '../schema/schema.ts'
import { respell } from '../schema/spelling.ts'
import type { ToolBinding } from '../tools/binding.ts'

export function checkInput(binding: ToolBinding, input: unknown): Awaitable<unknown> {
  const { inputSchema } = binding.tool
  if (!inputSchema) return input === undefined ? {} : input
  // A call with no argument means an empty object, unless the schema wants no argument at all.
  const given = input === undefined ? {} : respell(binding.inputSchema, input)
  return andThen(validateInput(inputSchema, given), (checked) => {
    if ('value' in checked) return checked.value
    return andThen(input === undefined ? validate(inputSchema, undefined) : checked, (bare) => {
      if ('value' in bare) return bare.value
      const message = `${binding.name} did not run, because its input is not valid: ${checked.problem}`
      throw new CallError('ValidationError', message)
    })
  })
}

const asJson = (output: unknown): unknown => decode(encode(output, 'output'))

export function checkOutput({ name, tool }: ToolBinding, output: unknown): Awaitable<unknown> {
  if (!tool.outputSchema || tool.outputIsAdvisory) return output
  return andThen(validate(tool.outputSchema, output, asJson), (checked) => {
    if ('value' in checked) return checked.value
    throw new CallError('ValidationError', `${name} ran, but its output does not fit its schema: ${checked.problem}`)
  })
}

/** What a tool gives in practice mode. */
export async function sampleOutput({ tool, outputSchema }: ToolBinding, input: unknown): Promise<unknown> {
  if (tool.sample) return tool.sample(input)
  if (!outputSchema) return {}
  const { sample } = await import('openapi-sampler')
  return sample(outputSchema, { quiet: true }, outputSchema)
}

function restore(fresh: unknown, kept: unknown): unknown {
  if (payloadOf(fresh) === payloadOf(kept)) return fresh
  if (fresh instanceof Date) return new Date(kept as string)
  const isData =
    Array.isArray(fresh) ||
    fresh instanceof Uint8Array ||
    (typeof fresh !== 'bigint' &&
      (typeof fresh !== 'object' || !fresh || Object.getPrototypeOf(fresh) === Object.prototype))
  if (!isData)
    throw new CallError(
      'ValidationError',
      'The call did not run: its schema no longer gives the input that it first gave.',
    )
  if (typeof kept !== 'object' || !kept || kept instanceof Uint8Array) return kept
  const restorePart = (value: unknown, key: string | number): unknown => restore((fresh as never)?.[key], value)
  if (Array.isArray(kept)) return kept.map(restorePart)
  return Object.fromEntries(Object.entries(kept).map(([key, value]) => [key, restorePart(value, key)]))
}

/**
 * A schema's default may be random, or the time, so validating again can give another input than was approved or first
 * sent. This gives the one that was kept, with the types that the schema makes.
 */
export const sameInputAs = (payload: string, fresh: unknown): unknown => restore(fresh, decode(payload))
