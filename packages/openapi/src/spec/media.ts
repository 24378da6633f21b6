import { isNode, type Node } from './document.ts'

/** In order of preference. */
const KINDS = ['json', 'multipart', 'form', 'text', 'bytes'] as const

export type Kind = (typeof KINDS)[number]

export interface Media {
  type: string
  kind: Kind
  /** The spec's Media Type Object. */
  node: Node
}

export function kindOf(mediaType: string): Kind {
  const type = mediaType.replace(/;.*/s, '').trim().toLowerCase()
  if (/[/+]json$/.test(type)) return 'json'
  if (type === 'application/x-www-form-urlencoded') return 'form'
  if (type === 'multipart/form-data') return 'multipart'
  const isText = /^text\/|[/+-](xml|yaml|ndjson|jsonl|javascript|graphql|sql|jwt)$/.test(type)
  return isText || /;\s*charset=/i.test(mediaType) ? 'text' : 'bytes'
}

/** The form that suits a script best, of those in a `content` map. */
export function chooseMedia(content: unknown): Media | undefined {
  const offered = Object.entries(isNode(content) ? content : {}).map(([type, given]): Media => {
    const node = isNode(given) ? given : {}
    // Generators write */* for what is in fact JSON.
    const isData = type === '*/*' && node.schema && node.schema.format !== 'binary'
    return { type, kind: isData ? 'json' : kindOf(type), node }
  })
  const rank = ({ kind, type }: Media): number => KINDS.indexOf(kind) - Number(type === 'application/json')
  return offered.sort((a, b) => rank(a) - rank(b))[0]
}
