import { models } from '../../eval-config.ts'
import { UsageError } from '../errors.ts'
import { type ModelEntry, PROVIDERS, splitId } from './providers.ts'

/** Takes any `provider:name`, or the name alone of a listed model. */
export function entryFor(id: string): ModelEntry {
  const listed = models.find((entry) => entry.id === id || splitId(entry.id).name === id)
  const entry = listed ?? { id }
  const { provider, name } = splitId(entry.id)
  if (name && Object.hasOwn(PROVIDERS, provider)) return entry
  throw new UsageError(
    `The model ${id} has no known provider. Write provider:name, with one of ${Object.keys(PROVIDERS).join(', ')}.`,
  )
}

/** @param all The ids to choose from when none are named. */
export function selectModels(
  { models: named, ollamaOnly }: { models?: string[]; ollamaOnly: boolean },
  all = models.map(({ id }) => id),
): ModelEntry[] {
  const entries = (named ?? all).map(entryFor).filter(({ id }) => !ollamaOnly || splitId(id).provider === 'ollama')
  if (!entries.length) throw new UsageError(`There is no ${ollamaOnly ? 'Ollama ' : ''}model among those chosen.`)
  return [...new Map(entries.map((entry) => [entry.id, entry])).values()]
}
