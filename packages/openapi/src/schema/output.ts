import type { JsonSchema } from '@errand/core'
import { type Document, entriesOf, type Node } from '../spec/document.ts'
import { chooseMedia, type Kind, type Media } from '../spec/media.ts'
import type { Operation } from '../spec/operations.ts'
import { hasType, withArms } from './arms.ts'
import { Bundle, BYTES } from './bundle.ts'
import { isFile } from './files.ts'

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
      return {
        status: Number(status) || 200,
        response,
        media: isEmpty ? undefined : chooseMedia(document, response.content),
      }
    })
    .sort((a, b) => Number(!a.media) - Number(!b.media))
}

/** What the spec promises of a reply, which counts where the reply does not say. */
export interface Expected {
  kind: Kind
  /** It is a string, so a bare `1.10` is not read as a number. */
  isString?: boolean
  /** It is an error's, whose words are worth more than its exact bytes. */
  isComplaint?: boolean
}

export function expectedOf(document: Document, media: Media | undefined): Expected {
  const { kind = 'json', node } = media ?? {}
  const typed = withArms(document, [node?.schema]).filter(({ type }) => type && type !== 'null')
  // In Swagger 2, a download often inherits the JSON type of the rest of its API.
  if (kind === 'json' && typed.length && typed.every(isFile)) return { kind: 'bytes' }
  return { kind, isString: typed.length ? typed.every((arm) => hasType(arm, 'string')) : kind === 'text' }
}

const EVENT: JsonSchema = {
  type: 'object',
  properties: { data: {}, event: { type: 'string' }, id: { type: 'string' } },
  required: ['data'],
}

/** Before 3.2 gave a row its own keyword, a spec described either one row or the list. */
export function rowSchema(document: Document, { node }: Media): unknown {
  return (
    node.itemSchema ??
    document.resolve(node.schema)?.items ??
    (document.resolve(node.schema)?.type === 'string' ? {} : node.schema)
  )
}

function dataSchema(document: Document, bundle: Bundle, media: Media): JsonSchema {
  if (media.kind === 'json') return bundle.add(media.node.schema)
  if (media.kind === 'lines') return { type: 'array', items: bundle.add(rowSchema(document, media)) }
  if (media.kind !== 'events') return media.kind === 'bytes' ? BYTES : { type: 'string' }
  const cut = { type: 'boolean', description: 'The stream had not ended.' }
  return { type: 'object', properties: { rows: { type: 'array', items: EVENT }, cut }, required: ['rows', 'cut'] }
}

export function outputSchemaOf(document: Document, successes: Success[]): JsonSchema {
  const bundle = new Bundle(document, 'output')
  const schemas = successes.map(({ status, media }) => {
    // Many specs leave out a body that the server does send.
    if (!media) return status === 204 || successes[0]?.media ? { type: 'null' } : {}
    return dataSchema(document, bundle, media)
  })
  const arms = [...new Map(schemas.map((schema) => [JSON.stringify(schema), schema])).values()]
  return bundle.seal(arms.length > 1 ? { anyOf: arms } : (arms[0] ?? {}))
}
