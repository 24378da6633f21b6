import { unescape as unescapeUri } from 'node:querystring'
import type { JsonSchema } from '@errand/core'

/** Any object of a spec. People write specs, so no field can be taken on trust. */
export type Node = JsonSchema

export const isNode = (value: unknown): value is Node =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Uint8Array)

export const listOf = <T = Node>(value: unknown): T[] => (Array.isArray(value) ? value : [])

/** The members of a map that are objects, without its extensions. */
export const entriesOf = (map: unknown): [string, Node][] =>
  Object.entries(isNode(map) ? map : {}).filter(([key, value]) => !key.startsWith('x-') && isNode(value))

/** A parsed spec. A `$ref` is looked up within it, and never reads a file or a URL. */
export class Document {
  readonly root: Node
  /** Where it was fetched from, which relative `servers` are relative to. */
  readonly url?: URL
  readonly #targets = new Map<string, Node | undefined>()

  constructor(root: Node, url?: URL) {
    this.root = root
    this.url = url
  }

  target(ref: string): Node | undefined {
    if (!this.#targets.has(ref)) this.#targets.set(ref, this.#find(ref))
    return this.#targets.get(ref)
  }

  #find(ref: string): Node | undefined {
    if (!ref.startsWith('#/')) return undefined
    let node = this.root
    for (const step of ref.slice(2).split('/')) {
      const key = unescapeUri(step).replaceAll('~1', '/').replaceAll('~0', '~')
      if (typeof node !== 'object' || !node || !Object.hasOwn(node, key)) return undefined
      node = node[key]
    }
    return isNode(node) ? node : undefined
  }

  /** Follows a chain of references; the nearest sibling fields win. Gives nothing if it dangles or loops. */
  resolve(start: unknown): Node | undefined {
    let node = isNode(start) ? start : undefined
    const followed: string[] = []
    while (typeof node?.$ref === 'string') {
      const { $ref, ...siblings } = node
      const target = followed.includes($ref) ? undefined : this.target($ref)
      followed.push($ref)
      node = target && (Object.keys(siblings).length ? { ...target, ...siblings } : target)
    }
    return node
  }

  /** For the parts without which a request would be wrong. */
  require(node: Node, where: string): Node {
    const resolved = this.resolve(node)
    if (resolved) return resolved
    const ref = node?.$ref
    if (typeof ref !== 'string') throw new TypeError(`In the OpenAPI spec, ${where} is not an object.`)
    const why = ref.startsWith('#') ? 'which leads nowhere' : 'which is outside it. Bundle the spec into one file'
    throw new TypeError(`In the OpenAPI spec, ${where} refers to ${ref}, ${why}.`)
  }
}
