import { APICallError, type LanguageModel, RetryError } from 'ai'
import { Unavailable } from '../errors.ts'
import { loadOllamaModel, ollamaAddress } from './ollama.ts'
import { type Environment, type Group, type ModelEntry, PROVIDERS, splitId } from './providers.ts'

export interface Connection {
  id: string
  group: Group
  model: LanguageModel
}

/** @throws Unavailable, saying what to set or start. */
export async function connect(entry: ModelEntry, env: Environment, signal: AbortSignal): Promise<Connection> {
  const { provider, name } = splitId(entry.id)
  const { keyVariables, keyIsOptional, addressVariable, create } = PROVIDERS[provider] as (typeof PROVIDERS)[string]
  const read = (variable: string): string | undefined => env[variable]?.trim() || undefined

  const variables = entry.keyVariable ? [entry.keyVariable] : keyVariables
  const apiKey = variables.map(read).find(Boolean)
  if (!apiKey && (entry.keyVariable || !keyIsOptional)) throw new Unavailable(`${variables[0]} is not set.`)

  let baseURL = entry.baseURL ?? read(addressVariable)
  if (provider === 'ollama') {
    await loadOllamaModel(ollamaAddress(baseURL), name, signal)
    baseURL = `${ollamaAddress(baseURL)}/v1`
  }
  if (provider === 'compatible' && !baseURL) throw new Unavailable(`${addressVariable} is not set.`)
  const url = baseURL ? URL.parse(baseURL) : undefined
  if (baseURL && (!url?.protocol.startsWith('http') || url.username || url.password)) {
    throw new Unavailable(`Its address (${addressVariable}) must start with http:// or https://, and hold no password.`)
  }

  const onThisMachine = /^(localhost|127\.[\d.]+|\[::1\])$/.test(url?.hostname ?? '')
  const local = provider === 'ollama' || (provider === 'compatible' && onThisMachine)
  return { id: entry.id, group: entry.group ?? (local ? 'local' : 'cloud'), model: create({ apiKey, baseURL })(name) }
}

/** A refused key, an unpaid bill, an unknown model and a spent quota. */
const NO_ACCESS = [401, 402, 403, 404, 429]

/**
 * Says how a request failed.
 * @throws Unavailable if the model was out of reach, so that nothing is held against it.
 */
export function explainFailure(thrown: unknown): string {
  const error = RetryError.isInstance(thrown) ? thrown.lastError : thrown
  const message = (error as Error | undefined)?.message ?? JSON.stringify(error)
  if (!APICallError.isInstance(error)) return message
  const { statusCode } = error
  const explained = statusCode ? `HTTP ${statusCode}: ${message}` : message
  if (!statusCode || NO_ACCESS.includes(statusCode)) throw new Unavailable(explained)
  return explained
}
