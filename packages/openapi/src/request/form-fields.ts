/** A form holds only texts. This decides how each field becomes one, and refuses a value that would be lost. */
import { ToolError } from '@errand/core'
import { fieldSchema, hasType, withArms } from '../schema/arms.ts'
import type { BodyLayout } from '../schema/input.ts'
import { type Document, isNode, type Node } from '../spec/document.ts'
import { kindOf } from '../spec/media.ts'

export interface FormField {
  name: string
  value: unknown
  /** The spec's Encoding Object. */
  encoding: Node
  /** It is sent as one JSON text, which can hold any value. */
  isJson: boolean
}

/** Where members are sent one by one, an empty list or object leaves no trace. Gives the path of the first. */
function emptyIn(path: string, value: unknown, depth: number): string | undefined {
  if (!depth || (!isNode(value) && !Array.isArray(value))) return undefined
  const members = Object.entries(value)
  return members.length ? members.map(([key, each]) => emptyIn(`${path}.${key}`, each, depth - 1)).find(Boolean) : path
}

/** How many levels of a value are spread over several fields. */
function spreadDepth({ kind }: BodyLayout, { value, encoding }: FormField): number {
  const { style = 'form', explode = style === 'form' } = encoding
  if (kind === 'multipart') return Number(Array.isArray(value))
  if (style === 'deepObject') return Number.POSITIVE_INFINITY
  return explode ? 1 : 0
}

function refuse(path: string, what: string): never {
  throw new ToolError(
    `Nothing was sent: ${path} is ${what}, which this operation's form has no way to say. Leave the field out to send the rest, or see how the API clears it.`,
  )
}

/** The fields of a form or a multipart body. A `null` that is not JSON is an empty text, as in OpenAPI's `form` style. */
export function formFields(document: Document, layout: BodyLayout, body: Node): FormField[] {
  const { kind, node, files } = layout
  const given = Object.entries(body).filter(([, value]) => value !== undefined)
  return given.map(([name, value]) => {
    const standsFor = (type: string): boolean =>
      value === null &&
      withArms(
        document,
        withArms(document, [node.schema]).map((arm) => fieldSchema(arm, name)),
      ).some((arm) => hasType(arm, type))
    const encoding: Node = node.encoding?.[name] ?? {}
    const isStyled = kind === 'form' && ['style', 'explode', 'allowReserved'].some((key) => key in encoding)
    const wantsJson = encoding.contentType
      ? kindOf(encoding.contentType) === 'json'
      : isNode(value) || standsFor('object')
    const field = { name, value, encoding, isJson: wantsJson && !isStyled && !files.has(name) }
    if (field.isJson) return field

    // An empty text would be read as a list of one item.
    if (standsFor('array') || standsFor('object')) refuse(name, 'null')
    const empty = emptyIn(name, value, spreadDepth(layout, field))
    return empty ? refuse(empty, 'empty') : field
  })
}
