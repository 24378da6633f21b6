/** A tool's result, with its envelope as the protocol has it. All else in it is the server's data, and is left as it is. */
import { isRecord, withoutNulls } from './nulls.ts'

export const ENVELOPE = ['content', 'structuredContent', 'toolResult', 'isError', 'resultType', '_meta']

/** As a server writes them when it forgets its SDK's aliases. */
const RESPELT = new Map([
  ['structured_content', 'structuredContent'],
  ['is_error', 'isError'],
])

const isStandardBlock = (block: unknown): boolean =>
  isRecord(block) &&
  /^(?:text|image|audio|resource|resource_link)$/.test(`${block.type}`) &&
  !(block.text instanceof Object)

/** Whether it has nothing but the protocol's own blocks, in which no number is data. */
export const isOnlyBlocks = ({ content, ...others }: Record<string, unknown>): boolean =>
  Array.isArray(content) &&
  content.every(isStandardBlock) &&
  Object.keys(others).every((key) => ['isError', 'resultType', '_meta'].includes(key))

const tidyBlock = (block: unknown): unknown => (isStandardBlock(block) ? withoutNulls(block) : block)

export function tidyResult(result: unknown): Record<string, unknown> {
  if (!isRecord(result)) return { structuredContent: result ?? undefined }
  const fields = Object.entries(result).flatMap(([given, value]) => {
    const key = RESPELT.get(given) ?? given
    if (value === null && ENVELOPE.includes(key)) return []
    if (key === 'content') return [[key, Array.isArray(value) ? value.map(tidyBlock) : tidyBlock(value)]]
    return [[key, key === '_meta' ? withoutNulls(value) : value]]
  })
  return Object.fromEntries(fields)
}
