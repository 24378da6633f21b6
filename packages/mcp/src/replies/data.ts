/** Takes a tool's data out of MCP's envelope, and loses no part of it. */
import { type JsonSchema, parseExactJson } from '@errand/core'
import { isRecord } from './nulls.ts'
import { holderOf, isCopy, isWrittenFrom, jsonIn, retellerOf } from './repeats.ts'
import { ENVELOPE } from './tool-result.ts'

export interface Block {
  type: string
  text?: string
  data?: string
  uri?: string
  resource?: object
}

export interface ToolResult {
  content?: Block[] | Block | string
  structuredContent?: unknown
  /** Where the protocol's first version has the data. */
  toolResult?: unknown
  isError?: boolean
}

/** Gives the text itself unless it is JSON. A bare number that parsing would respell, such as `1.10`, is text. */
function parseText(text: string): unknown {
  try {
    if (/^\s*-?\d/.test(text)) return String(Number(text)) === text.trim() ? Number(text) : text
    return parseExactJson(text)
  } catch {
    return text
  }
}

const isText = (block: Block): boolean => block.type === 'text'
const isImage = (block: Block): boolean => block.type === 'image'
const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

export function blocksOf({ content = [] }: ToolResult): Block[] {
  return [content].flat().flatMap((block: unknown) => {
    if (!isRecord(block)) return block === null ? [] : { type: 'text', text: String(block) }
    if (typeof block.type === 'string' && (block.type !== 'text' || typeof block.text !== 'object')) {
      return block as unknown as Block
    }
    const isBare = block.type === 'text' || Object.keys(block).length === 1
    const text = (isBare ? block.text : undefined) ?? block
    return { type: 'text', text: typeof text === 'string' ? text : JSON.stringify(text) }
  })
}

const textOf = (blocks: Block[]): string =>
  blocks
    .filter(isText)
    .map(({ text }) => text)
    .join('\n')

function partOf(block: Block): unknown {
  if (isText(block)) return parseText(String(block.text ?? ''))
  return block.resource ? { type: block.type, ...block.resource } : block
}

function dataOfBlocks(blocks: Block[]): unknown {
  const parts = blocks.map(partOf)
  if (parts.length <= 1) return parts[0] ?? null

  const others = blocks.filter((block) => !isText(block))
  if (others.length === 1 && others.every(isImage)) return { ...others[0], text: textOf(blocks) }
  return others.length || parts.some(isObject) ? parts : textOf(blocks)
}

/** A value that is no object moves to `result` to make room, and a name that is taken gets an underscore. */
function withFields(value: unknown, fields: [string, unknown][]): unknown {
  if (!fields.length) return value
  const whole = new Map(isRecord(value) ? Object.entries(value) : [['result', value]])
  const add = (name: string, part: unknown): unknown =>
    whole.has(name) ? add(`_${name}`, part) : whole.set(name, part)
  for (const [name, part] of fields) add(name, part)
  return Object.fromEntries(whole)
}

/** Adds what the structured content does not repeat. */
function withRest(value: unknown, rest: Block[]): unknown {
  const attachments = rest.filter((block) => !isText(block) && !isImage(block)).map(partOf)
  const parts = Object.entries({ text: textOf(rest), images: rest.filter(isImage), attachments })
  return withFields(
    value,
    parts.filter(([, part]) => part.length),
  )
}

const WRAPPED = 'x-fastmcp-wrap-result'

/** The schema of what a script gets. FastMCP wraps a value that is no object as `{ result }`, and marks its schema. */
export function unwrappedSchema(schema: JsonSchema): JsonSchema {
  const { properties, $defs, definitions } = schema
  if (schema[WRAPPED] !== true || !isRecord(properties) || !isRecord(properties.result)) return schema
  return { ...($defs && { $defs }), ...(definitions && { definitions }), ...properties.result }
}

function unwrap(value: unknown, schema?: JsonSchema): unknown {
  const isWrapper = schema?.[WRAPPED] === true && isRecord(value) && Object.keys(value).join() === 'result'
  return isWrapper ? value.result : value
}

/**
 * The structured content as a text has it, if that repeats all of it or one member. The text is the better copy: a client
 * that is not Errand's own has rounded each 64-bit id in the other.
 */
function fromCopy(structured: unknown, block?: Block): unknown {
  const text = `${block?.text ?? ''}`
  if (isWrittenFrom(structured, text)) return structured
  const copy = jsonIn(text)
  if (isCopy(copy, structured)) return copy
  if (!isRecord(structured)) return undefined
  const key = Object.keys(structured).find((each) => isCopy(copy, structured[each]))
  return key === undefined ? undefined : { ...structured, [key]: copy }
}

/** PHP writes an empty object as `[]`, so beside data in a text that says nothing either. */
function saysNothing(structured: unknown, blocks: Block[]): boolean {
  if (!blocks.length || !isObject(structured)) return false
  return Array.isArray(structured)
    ? !structured.length && isObject(dataOfBlocks(blocks))
    : !Object.keys(structured).length
}

function dataOfContent(structured: unknown, blocks: Block[], schema?: JsonSchema): unknown {
  if (structured === undefined || saysNothing(structured, blocks)) {
    const data = dataOfBlocks(blocks)
    const unwrapped = unwrap(data, schema)
    const isString = schema && unwrappedSchema(schema).type === 'string' && blocks.every(isText)
    return isString && unwrapped === data ? textOf(blocks) : unwrapped
  }
  const first = blocks.find(isText)
  const copied = fromCopy(structured, first)
  const holds = holderOf(structured)
  // FastMCP makes its text from the value, with any serializer that it is given.
  const retells = schema?.[WRAPPED] === true ? retellerOf(structured) : () => false
  const isRepeat = (block: Block): boolean => {
    if (block === first && copied !== undefined) return true
    const { text = '', data = block } = block
    if (!isText(block)) return holds(data)
    const value = jsonIn(text)
    return !text || holds(text) || (value !== undefined && holds(value)) || retells(text)
  }
  const rest = blocks.filter((block) => !isRepeat(block))
  return withRest(unwrap(copied ?? structured, schema), rest)
}

/** What a script gets of a result. The tool's output schema only says how to read it. */
export function dataOf(result: ToolResult, schema?: JsonSchema): unknown {
  const blocks = blocksOf(result)
  const structured = result.structuredContent ?? result.toolResult
  // Some servers put their data, or a cursor for it, in the result itself.
  const own = Object.entries(result).filter(([key]) => !ENVELOPE.includes(key))
  if (own.some(([, value]) => value !== null) && structured === undefined && !blocks.length)
    return dataOfContent(Object.fromEntries(own), [], schema)
  const telling = own.filter(([key, value]) => value !== null && !(key === 'success' && value === true))
  return withFields(dataOfContent(structured, blocks, schema), telling)
}

/** All that a failed result says. */
export function complaintOf(result: ToolResult): string {
  const blocks = blocksOf(result)
  const text = textOf(blocks)
  const others = blocks.filter((block) => !isText(block) && !block.data).map(partOf)
  const { structuredContent: structured } = result
  const isNew = structured !== undefined && !isCopy(jsonIn(text), structured)
  return [text, ...[...(isNew ? [structured] : []), ...others].map((part) => JSON.stringify(part))].join('\n').trim()
}
