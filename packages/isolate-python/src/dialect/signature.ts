import type { ToolBinding } from '@errand/core'
import { type Dialect, oneLine, readSchema, type SchemaNode } from '@errand/core/driver'
import { asIdentifier, pythonName } from './names.ts'
import { fieldsOf, partsOf, restOf, TypeWriter } from './types.ts'

/** The characters that one tool may take: in the prompt or its own description, and in a search result. */
const ROOM = { full: 8000, brief: 1200 }
/** How deep to spell out the dicts of the input and of the output. The first pair that fits is used. */
const DEPTHS = [
  [32, 32],
  [4, 4],
  [4, 2],
  [3, 1],
  [2, 1],
  [1, 1],
  [1, 0],
] as const

/** Keyword arguments where Python can write them all, and otherwise the one value. */
function parameters(input: SchemaNode, writer: TypeWriter, depth: number): string {
  const parts = partsOf(input)
  const fields = fieldsOf(parts)
  const isPlainObject = parts.every(
    ({ types, anyOf, oneOf, values }) => (types?.join() ?? 'object') === 'object' && !anyOf && !oneOf && !values,
  )
  if (!isPlainObject || !fields.every(({ key }) => asIdentifier(key))) {
    return `input: ${writer.write(input, 'input', depth)}, /`
  }
  const written = fields.map(
    ({ key, node, isRequired }) =>
      `${asIdentifier(key)}: ${writer.write(node, key, depth - 1)}${isRequired ? '' : ' = ...'}`,
  )
  const rest = restOf(parts) ?? (parts.some(({ properties }) => properties) ? undefined : {})
  const others = rest ? [`**others: ${writer.write(rest, 'others', depth - 1)}`] : []
  return [...(written.length ? ['*'] : []), ...written, ...others].join(', ')
}

/** No text can end the comment, or a Markdown fence around it. */
const comment = (text: string): string => `# ${oneLine(text).replace(/`{3,}/g, '`')}`

function attempt(binding: ToolBinding, [inputDepth, outputDepth]: readonly [number, number], room: number) {
  const [input, output] = [new TypeWriter(room), new TypeWriter(room)]
  const taken = parameters(readSchema(binding.inputSchema), input, inputDepth)
  const call = `(${taken}) -> ${output.write(readSchema(binding.outputSchema ?? true), 'returns', outputDepth)}`
  const notesOf = ({ notes }: TypeWriter): string[] =>
    Array.from(notes, ([path, note]) => `  ${comment(`${path}: ${[...note].join(' / ')}`)}`)
  return {
    call,
    fits: call.length <= room && !input.isFull && !output.isFull,
    notes: { input: notesOf(input), output: notesOf(output) },
    isCut: input.isCut || output.isCut,
  }
}

/** A tool's description, its signature, and below that what its schemas say of each field. */
export const declare: Dialect['declare'] = (binding, callName, { brief, bindings }) => {
  const room = brief ? ROOM.brief : ROOM.full
  let written = attempt(binding, DEPTHS[0], room)
  for (const depths of DEPTHS.slice(1)) if (!written.fits) written = attempt(binding, depths, room)
  const signature = pythonName(binding, callName, bindings) + written.call
  if (brief) return signature

  const description = binding.description + (binding.tool.needsApproval === true ? ' (Needs approval.)' : '')
  const { input, output } = written.notes
  return [
    ...(description ? [comment(description)] : []),
    signature,
    ...input,
    ...(output.join().length <= room / 2 ? output : []),
    ...(written.isCut ? [`  ${comment('Shortened: the keys of a plain dict are not shown.')}`] : []),
  ].join('\n')
}
