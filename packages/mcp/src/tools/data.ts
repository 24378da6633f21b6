/** Takes a tool's data out of MCP's envelope. */
import { parseExactJson } from '@errand/core'

interface Block {
  type: string
  text?: string
  data?: string
  resource?: object
}

export interface ToolResult {
  content?: Block[]
  structuredContent?: unknown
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
const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null

export const textOf = (blocks: Block[] = []): string =>
  blocks
    .filter(isText)
    .map(({ text }) => text)
    .join('\n')

function partOf(block: Block): unknown {
  if (isText(block)) return parseText(block.text ?? '')
  return block.resource ? { type: block.type, ...block.resource } : block
}

/** Structured content often leaves out the pictures that came with it. */
function withImages(structured: unknown, blocks: Block[]): unknown {
  const images = blocks.filter(({ type }) => type === 'image')
  if (!images.length || !isObject(structured) || Array.isArray(structured)) return structured
  const json = JSON.stringify(structured)
  const missing = images.filter(({ data = '' }) => !json.includes(data))
  return missing.length && !('images' in structured) ? { ...structured, images: missing } : structured
}

export function dataOf({ structuredContent, content = [] }: ToolResult): unknown {
  if (structuredContent !== undefined) return withImages(structuredContent, content)
  const parts = content.map(partOf)
  if (parts.length <= 1) return parts[0] ?? null

  const others = content.filter((block) => !isText(block))
  if (others.length === 1 && others[0]?.type === 'image') return { ...others[0], text: textOf(content) }
  return others.length || parts.some(isObject) ? parts : textOf(content)
}
