import { limits } from '../../eval-config.ts'
import { Unavailable } from '../errors.ts'

/** Reads `OLLAMA_HOST` as Ollama does: with no scheme, the port is 11434 unless one is given. */
export function ollamaAddress(host = '127.0.0.1'): string {
  if (host.includes('://')) return host.replace(/(\/v1)?\/*$/, '')
  return `http://${host.replace(/^(?=:)/, '127.0.0.1')}${/:\d+$/.test(host) ? '' : ':11434'}`
}

/** Loads a model, so that its first run is not charged for that, and checks that the work fits its context. */
export async function loadOllamaModel(address: string, name: string, interrupt: AbortSignal): Promise<void> {
  const signal = AbortSignal.any([interrupt, AbortSignal.timeout(limits.timeoutMs)])
  const ask = (path: string, init?: RequestInit): Promise<Response> =>
    fetch(address + path, { ...init, signal }).catch(() => {
      throw new Unavailable(`Ollama does not answer at ${address}. Start it with "ollama serve", or set OLLAMA_HOST.`)
    })

  const loaded = await ask('/api/generate', { method: 'POST', body: JSON.stringify({ model: name, stream: false }) })
  const said = await loaded.text()
  if (loaded.status === 404) throw new Unavailable(`Ollama does not have it. Run "ollama pull ${name}".`)
  if (!loaded.ok) throw new Unavailable(`Ollama could not load it: ${said}`)

  const running = await ask('/api/ps').then((response) => response.json().catch(() => ({})))
  const tokens = (running as { models?: { name: string; context_length?: number }[] }).models?.find((each) =>
    [name, `${name}:latest`].includes(each.name),
  )?.context_length
  const wanted = limits.minOllamaContextTokens
  if (tokens && tokens < wanted) {
    throw new Unavailable(
      `Ollama gives it a context of ${tokens} tokens, and would cut the prompts. Start Ollama with OLLAMA_CONTEXT_LENGTH=${wanted}.`,
    )
  }
}
