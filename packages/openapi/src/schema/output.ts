import type { JsonSchema } from '@errand/core'
import { type Document, entriesOf, type Node } from '../spec/document.ts'
import { chooseMedia, type Media } from '../spec/media.ts'
import type { Operation } from '../spec/operations.ts'
import { Bundle, BYTES } from './bundle.ts'

/** One way in which an operation succeeds. */
export interface Success {
  status: number
  response: Node
  /** An empty reply has none. */
  media?: Media
}

/** Those with a body come first. `default` stands for success only where nothing else does. */
export function successesOf(document: Document, { method, responses }: Operation): Success[] {
  const all = entriesOf(responses)
  const explicit = all.filter(([status]) => status.startsWith('2'))
  return (explicit.length ? explicit : all.filter(([status]) => status === 'default'))
    .map(([status, declared]): Success => {
      const response = document.resolve(declared) ?? {}
      const isEmpty = method === 'HEAD' || status === '204'
      return { status: Number(status) || 200, response, media: isEmpty ? undefined : chooseMedia(response.content) }
    })
    .sort((a, b) => Number(!a.media) - Number(!b.media))
}

export function outputSchemaOf(document: Document, successes: Success[]): JsonSchema {
  const bundle = new Bundle(document, 'output')
  const schemas = successes.map(({ status, media }) => {
    // Many specs leave out a body that the server does send.
    if (!media) return status === 204 || successes[0]?.media ? { type: 'null' } : {}
    return media.kind === 'json' ? bundle.add(media.node.schema) : media.kind === 'bytes' ? BYTES : { type: 'string' }
  })
  const arms = [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()]
  return bundle.seal(arms.length > 1 ? { anyOf: arms } : (arms[0] ?? {}))
}
