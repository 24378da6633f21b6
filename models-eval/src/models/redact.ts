import { models } from '../../eval-config.ts'
import { type Environment, PROVIDERS } from './providers.ts'

export type Redact = (text: string) => string

/** Anything shorter is a placeholder for a server that needs no key, such as "none" or "ollama", and is an everyday word. */
const SHORTEST_KEY = 7

/** A provider may quote a key back in an error, so all that is printed or saved goes through this. */
export function createRedact(env: Environment): Redact {
  const keys = [
    ...Object.values(PROVIDERS).flatMap(({ keyVariables }) => keyVariables),
    ...models.flatMap(({ keyVariable }) => keyVariable ?? []),
  ]
    .map((variable) => env[variable]?.trim() ?? '')
    .filter((key) => key.length >= SHORTEST_KEY)
    .sort((a, b) => b.length - a.length)
  return (text) =>
    keys.reduce((safe, key) => safe.replaceAll(key, '[key]'), text).replace(/(?<=:\/\/)[^\s/@]+@/g, '[key]@')
}
