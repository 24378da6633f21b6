import { type JsonSchema, type ToolCallOptions, ToolError } from '@errand/core'
import { nearNames } from '@errand/core/internal'
import { followCredentials } from './http/credentials.ts'
import { send } from './http/exchange.ts'
import type { Reply } from './http/reply.ts'
import { type OpenApiOptions, type OperationInfo, type Settings, settle } from './options.ts'
import { sampleReply } from './practice.ts'
import { serverOf } from './request/address.ts'
import { buildRequest } from './request/build.ts'
import { describeInput } from './schema/input.ts'
import { expectedOf, outputSchemaOf, successesOf } from './schema/output.ts'
import type { Document } from './spec/document.ts'
import { loadSpec, type SpecSource } from './spec/load.ts'
import { type Named, nameOperations } from './spec/names.ts'
import { isSafe, keyPlaces, listOperations, type Operation } from './spec/operations.ts'

/** One operation, as a tool. Its schemas are made when they are first asked for, so a large spec loads quickly. */
export interface OperationTool {
  description: string
  operation: OperationInfo
  aliases: string[]
  readOnly: boolean
  needsApproval: boolean
  practice: boolean
  /** Only a read has them. */
  retries?: number
  maxRetryDelayMs: number
  outputIsAdvisory: true
  inputSchema(): JsonSchema
  outputSchema(): JsonSchema
  sample(input?: Record<string, unknown>): Promise<unknown>
  execute(input?: Record<string, unknown>, options?: Partial<ToolCallOptions>): Promise<unknown>
}

/** Tools by tag, then by operation. */
export type OpenApiTools = Record<string, Record<string, OperationTool>>

interface Api extends ReturnType<typeof followCredentials> {
  document: Document
  settings: Settings
}

function once<T>(make: () => T): () => T {
  let made: T | undefined
  return () => (made ??= make())
}

function reportInvalid({ method, path }: Operation, reason: string, { onInvalidOperation }: Settings): void {
  if (onInvalidOperation) onInvalidOperation({ method, path, reason })
  else console.warn(`The OpenAPI operation ${method} ${path} is left out: ${reason}.`)
}

/** The names by which `relax` can speak of an operation. */
const namesOf = ({ group, name, aliases }: Named): string[] => [
  '*',
  ...[name, ...aliases].map((each) => `${group}.${each}`),
]

function checkRelax(all: Named[], { relax = {} }: Settings): void {
  const names = ['*', ...all.flatMap(namesOf)]
  const unknown = Object.keys(relax).find((name) => !names.includes(name))
  if (unknown === undefined) return
  const [near] = nearNames(unknown, names)
  throw new TypeError(
    `The relax option names ${unknown}, which is no operation.${near ? ` Did you mean ${near}?` : ''}`,
  )
}

function toolOf(named: Named, info: OperationInfo, api: Api): OperationTool {
  const { operation, aliases } = named
  const { document, settings } = api
  const { method, path, description } = operation
  const { needsApproval = !isSafe(method), practice = false } = settings
  const base = serverOf(document, operation, settings)
  const layout = once(() => {
    const relax = namesOf(named).flatMap((name) => settings.relax?.[name] ?? [])
    return describeInput(document, operation, api.hostPlaces, relax)
  })
  const successes = once(() => successesOf(document, operation))
  const sampled = once(() => sampleReply(document, successes()[0]))
  const shown = (reply: Reply, input: Record<string, unknown>): unknown =>
    input[layout().responseKey] ? reply : reply.data
  const sample: OperationTool['sample'] = async (input = {}) => shown(structuredClone(await sampled()), input)

  return {
    description,
    operation: info,
    aliases,
    readOnly: isSafe(method),
    // A rule that forgets to answer leaves the default in place.
    needsApproval: typeof needsApproval === 'function' ? !!(needsApproval(info) ?? !isSafe(method)) : needsApproval,
    practice,
    retries: isSafe(method) ? settings.retries : undefined,
    maxRetryDelayMs: settings.maxRetryDelayMs,
    outputIsAdvisory: true,
    inputSchema: () => layout().schema,
    outputSchema: once(() => outputSchemaOf(document, successes())),
    sample,
    async execute(input = {}, { context, signal } = {}) {
      if (practice) return sample(input)
      if (!base) throw new ToolError('The spec does not say where its server is. The host must set baseUrl.')
      const request = buildRequest(document, base, operation, layout(), input)
      const media = successes()[0]?.media
      if (media) request.headers.set('accept', media.type)
      const host = await api.forContext(context)
      const exchange = { request, host, label: `${method} ${path}`, expected: expectedOf(document, media), signal }
      return shown(await send(exchange, settings), input)
    },
  }
}

/**
 * Makes a tool of each operation in a Swagger 2 or an OpenAPI 3 spec.
 *
 * @example
 * const tools = await openapiTools('petstore.yaml', { baseUrl, headers: { authorization: `Bearer ${token}` } })
 * await createCodeMode({ driver, tools }).run('return tools.pet.getPetById({ petId: 1 })')
 */
export async function openapiTools(spec: SpecSource, options: OpenApiOptions = {}): Promise<OpenApiTools> {
  const settings = settle(options)
  const document = await loadSpec(spec, settings)
  const api: Api = { document, settings, ...followCredentials(settings, keyPlaces(document)) }
  const groups = new Map<string, Record<string, OperationTool>>()
  const all = nameOperations(listOperations(document))
  checkRelax(all, settings)
  for (const named of all) {
    const { group, name, operation } = named
    const { method, path, operationId, tags } = operation
    const info = { name: `${group}.${name}`, method, path, operationId, tags }
    if (settings.include && !settings.include(info)) continue
    if (settings.readOnly && !isSafe(method) && method !== '*') continue
    if (operation.fault) reportInvalid(operation, operation.fault, settings)
    else groups.set(group, Object.assign(groups.get(group) ?? {}, { [name]: toolOf(named, info, api) }))
  }
  return Object.fromEntries(groups)
}
