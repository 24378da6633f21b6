/** A model that says what it is told to, whichever framework asks, and keeps what it was sent. */
import type { Image } from '@errand/core'

export interface ToolCall {
  id: string
  name: string
  input: Record<string, unknown>
}

/** An answer, or tool calls. */
export type Turn = string | ToolCall[]

export interface Request {
  system: string
  tools: { name: string; schema: any }[]
  results: { id: string; text: string }[]
  images: Image[]
}

export class Script {
  readonly requests: Request[] = []
  readonly #turns: Turn[]

  constructor(...turns: Turn[]) {
    this.#turns = turns
  }

  next(request: Request): Turn {
    const turn = this.#turns[this.requests.push(request) - 1]
    if (turn === undefined) throw new Error('The model was asked once too often.')
    return turn
  }

  /** What the model last saw of each call, in order. */
  get views(): any[] {
    return (this.requests.at(-1)?.results ?? []).map(({ text }) => (text.startsWith('{') ? JSON.parse(text) : text))
  }
}

export const run = (code: string, fields = {}, id = 'call_1'): ToolCall => ({
  id,
  name: 'execute_typescript',
  input: { code, ...fields },
})

export const partsOf = (content: any): any[] =>
  typeof content === 'string' ? [{ text: content }] : [content ?? []].flat()

export const textIn = (content: any): string =>
  partsOf(content)
    .map((part) => part.text ?? part.content ?? '')
    .join('')

export function imageAt(url: string): Image {
  const [, mimeType = '', data = ''] = /^data:(.*);base64,(.*)$/.exec(url) ?? []
  return { mimeType, data }
}
