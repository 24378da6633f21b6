import { type Document, entriesOf, listOf, type Node } from './document.ts'

/** In the order in which they get first choice of a name. */
export const LOCATIONS = ['path', 'query', 'header', 'cookie'] as const

export interface Parameter extends Node {
  name: string
  in: (typeof LOCATIONS)[number]
}

/** An operation, with what it inherits from its path and from the document. */
export interface Operation {
  method: string
  path: string
  operationId?: string
  tags: string[]
  description: string
  parameters: Parameter[]
  requestBody?: Node
  responses: unknown
  server?: Node
}

const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace'])

export const PLACEHOLDER = /\{([^{}]+)\}/g

export const isSafe = (method: string): boolean => method === 'GET' || method === 'HEAD' || method === 'OPTIONS'

/** The path's own placeholders say which path parameters there are, since specs often declare too few or too many. */
function parametersOf(document: Document, declared: Node[], path: string, where: string): Parameter[] {
  const byPlace = new Map<string, Parameter>()
  for (const [, name = ''] of path.matchAll(PLACEHOLDER))
    byPlace.set(`path ${name}`, { name, in: 'path', schema: { type: ['string', 'number'] } })
  for (const each of declared) {
    const parameter = document.require(each, `a parameter of ${where}`)
    if (parameter.name == null || !LOCATIONS.includes(parameter.in))
      throw new TypeError(
        `In the OpenAPI spec, a parameter of ${where} needs a "name", and an "in" of ${LOCATIONS.join(', ')}.`,
      )
    const name = `${parameter.name}`
    const place = `${parameter.in} ${parameter.in === 'header' ? name.toLowerCase() : name}`
    if (parameter.in !== 'path' || byPlace.has(place)) byPlace.set(place, { ...parameter, name, in: parameter.in })
  }
  return [...byPlace.values()]
}

function describe({ summary, description, deprecated }: Node): string {
  const parts = [summary, description].filter((part) => typeof part === 'string').map((part) => part.trim())
  const text = [...new Set(parts)]
    .filter(Boolean)
    .reduce((lead, rest) => (lead ? `${lead.replace(/\w$/, '$&.')}\n\n${rest}` : rest), '')
  return deprecated === true ? `Deprecated. ${text}` : text
}

export function listOperations(document: Document): Operation[] {
  return entriesOf(document.root.paths).flatMap(([path, declared]) => {
    const item = document.require(declared, `the path ${path}`)
    return entriesOf(item)
      .filter(([key]) => METHODS.has(key.toLowerCase()))
      .map(([key, fields]): Operation => {
        const method = key.toUpperCase()
        const where = `${method} ${path}`
        const node = document.require(fields, where)
        const hasBody = node.requestBody && method !== 'GET' && method !== 'HEAD'
        return {
          method,
          path,
          operationId: node.operationId == null ? undefined : `${node.operationId}`,
          tags: listOf(node.tags).map(String),
          description: describe({ summary: item.summary, ...node }) || where,
          parameters: parametersOf(document, [...listOf(item.parameters), ...listOf(node.parameters)], path, where),
          requestBody: hasBody ? document.require(node.requestBody, `the body of ${where}`) : undefined,
          responses: node.responses,
          server: listOf(node.servers)[0] ?? listOf(item.servers)[0] ?? listOf(document.root.servers)[0],
        }
      })
  })
}

/** The headers, query parameters and cookies in which the API takes a key, as `header x-api-key`. */
export const keyPlaces = (document: Document): Set<string> =>
  new Set(
    Object.values(document.root.components?.securitySchemes ?? {})
      .map((scheme) => document.resolve(scheme))
      .filter((scheme) => scheme?.type === 'apiKey')
      .map((scheme) => placeOf(scheme?.in, scheme?.name)),
  )

export const placeOf = (location: string, name: string): string => `${location} ${name}`.toLowerCase()
