import { createAnthropic } from '@ai-sdk/anthropic'
import { createGoogleGenerativeAI } from '@ai-sdk/google'
import { createGroq } from '@ai-sdk/groq'
import { createOpenAI } from '@ai-sdk/openai'
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { createXai } from '@ai-sdk/xai'
import type { LanguageModel } from 'ai'

export type Environment = Record<string, string | undefined>

/** Tiers compare a model with the others of its group. */
export type Group = 'local' | 'cloud'

export interface ModelEntry {
  /** `provider:name`. */
  id: string
  /** Stands in for the provider's address. */
  baseURL?: string
  /** The environment variable that holds the key, if it is not the provider's usual one. */
  keyVariable?: string
  /** By default Ollama, and a compatible server on this machine, are local. */
  group?: Group
}

interface Provider {
  /** The first that is set holds the key. */
  keyVariables: string[]
  keyIsOptional?: true
  addressVariable: string
  create(settings: { apiKey?: string; baseURL?: string }): (name: string) => LanguageModel
}

const compatible: Provider['create'] = ({ apiKey, baseURL = '' }) =>
  createOpenAICompatible({ name: 'compatible', apiKey, baseURL, includeUsage: true })

export const PROVIDERS = {
  ollama: { keyVariables: [], keyIsOptional: true, addressVariable: 'OLLAMA_HOST', create: compatible },
  anthropic: { keyVariables: ['ANTHROPIC_API_KEY'], addressVariable: 'ANTHROPIC_BASE_URL', create: createAnthropic },
  openai: { keyVariables: ['OPENAI_API_KEY'], addressVariable: 'OPENAI_BASE_URL', create: createOpenAI },
  gemini: {
    keyVariables: ['GEMINI_API_KEY', 'GOOGLE_GENERATIVE_AI_API_KEY', 'GOOGLE_API_KEY'],
    addressVariable: 'GEMINI_BASE_URL',
    create: createGoogleGenerativeAI,
  },
  xai: { keyVariables: ['XAI_API_KEY'], addressVariable: 'XAI_BASE_URL', create: createXai },
  groq: { keyVariables: ['GROQ_API_KEY'], addressVariable: 'GROQ_BASE_URL', create: createGroq },
  compatible: {
    keyVariables: ['COMPATIBLE_API_KEY'],
    keyIsOptional: true,
    addressVariable: 'COMPATIBLE_BASE_URL',
    create: compatible,
  },
} satisfies Record<string, Provider> as Record<string, Provider>

/** A name may have colons of its own, as in `ollama:gpt-oss:20b`. */
export function splitId(id: string): { provider: string; name: string } {
  const [provider = '', ...name] = id.split(':')
  return { provider, name: name.join(':') }
}
