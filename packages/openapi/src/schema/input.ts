import type { JsonSchema } from '@errand/core'
import type { Document, Node } from '../spec/document.ts'
import { chooseMedia, type Media } from '../spec/media.ts'
import { claim } from '../spec/names.ts'
import { LOCATIONS, type Operation, type Parameter, placeOf } from '../spec/operations.ts'
import { Bundle, BYTES } from './bundle.ts'
import { fieldsOf, isFile } from './fields.ts'

export interface BodyLayout extends Media {
  isRequired: boolean
  /** The key that holds the whole body. Without one, its fields lie beside the parameters. */
  key?: string
  fields: string[]
  /** The fields of a multipart body that are files. */
  files: Set<string>
}

/** The one object that a script passes, and where each of its keys goes in the request. */
export interface Input {
  schema: JsonSchema
  parameters: Map<string, Parameter>
  body?: BodyLayout
  /** The key that asks for the status and headers too. */
  responseKey: string
}

/** These say who is asking, or where and how the request travels, so they are never a script's to set. */
const HOST_HEADERS =
  /^(accept|content-(type|length)|(proxy-)?authorization|cookie|host|forwarded|x-forwarded-.*|x-(http-)?method(-override)?|x-(original|rewrite)-url|connection|keep-alive|transfer-encoding|upgrade|expect)$/i

const FILE: JsonSchema = {
  anyOf: [
    BYTES,
    {
      type: 'object',
      properties: { content: BYTES, filename: { type: 'string' }, contentType: { type: 'string' } },
      required: ['content'],
      additionalProperties: false,
    },
  ],
}

const described = (schema: JsonSchema, description: unknown): JsonSchema =>
  typeof description === 'string' && description ? { ...schema, description } : schema

const parameterSchema = (bundle: Bundle, { schema, content, description }: Parameter): JsonSchema =>
  described(bundle.add(schema ?? chooseMedia(content)?.node.schema), description)

/** A multipart field's schema, if it holds a file or a list of them. */
function fileSchema(document: Document, declared: unknown): JsonSchema | undefined {
  const schema = document.resolve(declared)
  if (isFile(schema)) return described(FILE, schema?.description)
  return isFile(document.resolve(schema?.items))
    ? described({ type: 'array', items: FILE }, schema?.description)
    : undefined
}

function describeBody(document: Document, bundle: Bundle, requestBody: Node, media: Media, taken: Set<string>) {
  const isRequired = requestBody.required === true
  const { properties, required, isComplete } = fieldsOf(document, media.node.schema)
  const shown = [...properties].filter(([, schemas]) => !schemas.some((schema) => bundle.hides(schema)))
  const fields = shown.map(([name]) => name)
  const files = new Map(
    shown.map(([name, [schema]]) => [name, media.kind === 'multipart' && fileSchema(document, schema)]),
  )
  const layout: BodyLayout = { ...media, isRequired, fields, files: new Set(fields.filter((name) => files.get(name))) }
  const needed = fields.filter((name) => required.has(name))
  const members = (): [string, JsonSchema][] =>
    shown.map(([name, schemas]) => [
      name,
      files.get(name) || bundle.add(schemas.length > 1 ? { allOf: schemas } : schemas[0]),
    ])

  const isRaw = media.kind === 'text' || media.kind === 'bytes'
  const isList = !isRaw && isComplete && fields.length > 0
  if (isList && !fields.some((name) => taken.has(name))) {
    // A script may send back an object that it has read. Its read-only fields are not offered, but are not refused.
    const tolerated = [...properties.keys()].filter((name) => !files.has(name) && !taken.has(name))
    for (const name of properties.keys()) taken.add(name)
    return { layout: { ...layout, fields: [...fields, ...tolerated] }, members: members(), needed, tolerated }
  }

  const whole = (): JsonSchema => {
    if (isRaw) return media.kind === 'text' && !isFile(document.resolve(media.node.schema)) ? { type: 'string' } : BYTES
    if (layout.files.size) return { type: 'object', properties: Object.fromEntries(members()), required: needed }
    return bundle.add(media.node.schema ?? (media.kind === 'json' ? {} : { type: 'object' }))
  }
  const key = claim(taken, ['body', 'requestBody'])
  const description = [requestBody.description, isRaw && `Sent as ${media.type}.`].filter(Boolean).join(' ')
  return {
    layout: { ...layout, key },
    members: [[key, described(whole(), description)] as const],
    needed: isRequired ? [key] : [],
  }
}

/** @param hostPlaces The parameters that the host fills in, as `placeOf` writes them. */
export function describeInput(document: Document, operation: Operation, hostPlaces: Set<string>): Input {
  const bundle = new Bundle(document, 'input')
  const taken = new Set<string>()
  const parameters = new Map(
    LOCATIONS.flatMap((location) => operation.parameters.filter((parameter) => parameter.in === location))
      .filter(({ name, in: at }) => !hostPlaces.has(placeOf(at, name)) && !(at === 'header' && HOST_HEADERS.test(name)))
      .map((parameter) => [claim(taken, [parameter.name, `${parameter.in}_${parameter.name}`]), parameter]),
  )
  const members = [...parameters].map(([key, parameter]) => [key, parameterSchema(bundle, parameter)] as const)
  const required = [...parameters]
    .filter(([, each]) => each.in === 'path' || each.required === true)
    .map(([key]) => key)

  const { requestBody = {} } = operation
  const media = chooseMedia(requestBody.content)
  const body = media && describeBody(document, bundle, requestBody, media, taken)
  const responseKey = claim(taken, ['withResponse'])
  const schema: JsonSchema = {
    type: 'object',
    properties: Object.fromEntries([
      ...members,
      ...(body?.members ?? []),
      [responseKey, { type: 'boolean', description: 'Gives { status, headers, links, data }.' }],
    ]),
    required,
    // A misspelt filter would otherwise be dropped, and the answer be wrong.
    additionalProperties: false,
  }
  if (body?.tolerated?.length) {
    const names = body.tolerated.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
    schema.patternProperties = { [`^(${names.join('|')})$`]: { description: 'read-only' } }
  }
  if (body?.layout.isRequired) required.push(...body.needed)
  else if (body?.needed.length)
    schema.dependentRequired = Object.fromEntries(body.layout.fields.map((name) => [name, body.needed]))
  return { schema: bundle.seal(schema), parameters, body: body?.layout, responseKey }
}
