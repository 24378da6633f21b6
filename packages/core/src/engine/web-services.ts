/** The host half of the guest's `URL`, encoders and `image()`. */

import { fromBase64, toBase64 } from '../protocol/host-base64.ts'
import { type Image, isImage } from '../protocol/messages.ts'

// Taken now, because in a guest's own realm (see `in-realm.ts`) these names come to mean the guest's.
const { atob, btoa, TextDecoder, TextEncoder, URL, URLSearchParams } = globalThis
const encoder = new TextEncoder()

const MAX_OPEN_STREAMS = 1000
const IMAGE_TYPE_BY_BASE64 = { iVBORw0KGg: 'image/png', '/9j/': 'image/jpeg', R0lGOD: 'image/gif', UklGR: 'image/webp' }

function image(given: unknown, statedType: string | null): Image {
  const [prefix = '', urlType] = /^data:(image\/[\w.+-]+);base64,/.exec(`${given}`) ?? []
  const data = typeof given === 'string' ? given.slice(prefix.length).replace(/\s/g, '') : ''
  const sniffed = Object.entries(IMAGE_TYPE_BY_BASE64).find(([start]) => data.startsWith(start))?.[1]
  const mimeType = statedType ?? urlType ?? sniffed
  if (isImage({ data, mimeType })) return { data, mimeType: mimeType as string }
  throw new TypeError('image() takes { data, mimeType }, a base64 data URL, or the bytes of a PNG, JPEG, GIF or WebP.')
}

export function createWebServices() {
  const streams = new Map<number, InstanceType<typeof TextDecoder>>()
  return {
    image,
    atob: (text: string): string => atob(text),
    btoa: (binary: string): string => btoa(binary),
    parseQuery: (query: string): string[][] => [...new URLSearchParams(query)],
    writeQuery: (pairs: string[][]): string => `${new URLSearchParams(pairs)}`,
    url(parts: (keyof URL)[], href: string, base: string | null, changes: Partial<URL>): unknown {
      const url = Object.assign(new URL(href, base ?? undefined), changes)
      return Object.fromEntries(parts.map((part) => [part, `${url[part]}`]))
    },
    encodeText: (text: string): string => toBase64(encoder.encode(text)),
    encodeTextInto(text: string, room: number): unknown {
      const bytes = new Uint8Array(Math.min(room, text.length * 3))
      const { read, written } = encoder.encodeInto(text, bytes)
      return { read, written, base64: toBase64(bytes.subarray(0, written)) }
    },
    encodingOf: (label: string): string => new TextDecoder(label).encoding,
    decodeText(id: number, settings: TextDecoderCommon, base64: string, stream: boolean): string {
      const decoder = streams.get(id) ?? new TextDecoder(settings.encoding, settings)
      if (!stream) streams.delete(id)
      else if (streams.size < MAX_OPEN_STREAMS || streams.has(id)) streams.set(id, decoder)
      else throw new RangeError(`At most ${MAX_OPEN_STREAMS} decoders can be in mid-stream at once.`)
      return decoder.decode(fromBase64(base64), { stream })
    },
  }
}
