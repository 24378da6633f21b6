import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { protocolAt, type Reply } from './protocols.ts'

export interface Request {
  provider: string
  model: string
  key?: string
  system?: string
  prompt: string
  tools: string[]
  /** What the tools have answered so far, as text. */
  results: string[]
}

export type Answer = Reply | { status: number; message: string } | 'hang' | 'drop'

const listen = async (server) => {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return `http://127.0.0.1:${server.address().port}`
}

/** An address that was ours a moment ago, and where nothing listens now. */
export async function closedAddress() {
  const server = createServer()
  const address = await listen(server)
  await once(server.close(), 'close')
  return address
}

/** Stands in for every provider. Its `env` points them all here, with made-up keys. */
export async function startLoopback(answer: (request: Request) => Answer | Promise<Answer>) {
  const requests: Request[] = []
  const ollama = { missing: [] as string[], contextTokens: 65_536, loaded: '' }

  const server = createServer(async (incoming, outgoing) => {
    const { url: path = '', headers, method } = incoming
    const body: any = method === 'POST' ? await json(incoming) : {}
    const send = (status, value) =>
      outgoing
        .writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '0' })
        .end(JSON.stringify(value))

    if (path === '/ollama/api/ps')
      return send(200, { models: [{ name: ollama.loaded, context_length: ollama.contextTokens }] })
    if (path === '/ollama/api/generate') {
      ollama.loaded = body.model
      return ollama.missing.includes(body.model) ? send(404, { error: 'not found' }) : send(200, { done: true })
    }

    const protocol = protocolAt(path)
    const key = headers['x-api-key'] ?? headers['x-goog-api-key'] ?? headers.authorization?.replace('Bearer ', '')
    const request = { provider: path.split('/')[1], key, ...protocol.read(body, path) } as Request
    requests.push(request)
    const reply = await answer(request)
    if (reply === 'hang') return
    if (reply !== 'drop' && 'status' in reply) {
      const { status, message } = reply
      return send(status, { type: 'error', error: { type: 'error', code: status, status: 'ERROR', message } })
    }
    outgoing.writeHead(200, { 'content-type': 'text/event-stream' })
    if (reply === 'drop') return outgoing.write(': wait\n\n', () => outgoing.destroy())
    const events = protocol.events({ text: '', calls: [], usage: { input: 100, output: 10 }, ...reply })
    outgoing.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''))
  })

  const address = await listen(server)
  const env: Record<string, string | undefined> = { OLLAMA_HOST: `${address}/ollama` }
  for (const name of ['anthropic', 'openai', 'gemini', 'xai', 'groq', 'compatible']) {
    env[`${name.toUpperCase()}_BASE_URL`] = `${address}/${name}`
    env[`${name.toUpperCase()}_API_KEY`] = `made-up-key-for-${name}`
  }
  return {
    env,
    requests,
    ollama,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
