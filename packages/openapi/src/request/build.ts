import { ToolError } from '@errand/core'
import type { Input } from '../schema/input.ts'
import { restoreLongs } from '../schema/longs.ts'
import type { Document, Node } from '../spec/document.ts'
import { chooseMedia } from '../spec/media.ts'
import type { Operation } from '../spec/operations.ts'
import { addressOf } from './address.ts'
import { bodyOf } from './body.ts'
import { formPairs, headerText, joinPairs, jsonOf, type Pair, pathText } from './styles.ts'

/** A request as the script made it, with nothing of the host's in it yet. */
export interface Outgoing {
  method: string
  url: URL
  headers: Headers
  body?: string | Blob
}

export const isHeaderValue = (text: string): boolean => /^[\t\x20-\x7e\x80-\xff]*$/.test(text)

export function buildRequest(
  document: Document,
  base: URL,
  { method, path }: Operation,
  layout: Input,
  input: Node,
): Outgoing {
  if (method === 'TRACE') throw new ToolError('TRACE is never sent, because its reply is a copy of the credentials.')
  const steps = new Map<string, string>()
  const pairs = { query: [] as Pair[][], cookie: [] as Pair[][] }
  const headers = new Headers()

  for (const [key, parameter] of layout.parameters) {
    if (!Object.hasOwn(input, key) || input[key] == null) continue
    const { name, content } = parameter
    const media = chooseMedia(content)
    const value = media?.kind === 'json' ? jsonOf(restoreLongs(document, [media.node.schema], input[key])) : input[key]
    if (parameter.in === 'path') steps.set(name, pathText(name, value, parameter))
    else if (parameter.in !== 'header') pairs[parameter.in].push(formPairs(name, value, parameter))
    else {
      const text = headerText(value, parameter)
      if (!isHeaderValue(text))
        throw new ToolError(`Nothing was sent: the header ${name} must be one line of Latin-1 text.`)
      headers.set(name, text)
    }
  }

  if (pairs.cookie.flat().length) headers.set('cookie', joinPairs(pairs.cookie.flat(), '; '))
  const body = layout.body && bodyOf(document, layout.body, input)
  if (body) headers.set('content-type', body.type)
  return { method, url: addressOf(base, path, steps, pairs.query.flat()), headers, body: body?.content }
}
