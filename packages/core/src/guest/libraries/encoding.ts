import { fromBase64, toBase64 } from '../base64.ts'
import { serve } from '../engine.ts'

class TextEncoder {
  readonly encoding = 'utf-8'

  encode(text = ''): Uint8Array {
    return fromBase64(serve('encodeText', `${text}`))
  }

  encodeInto(text: string, target: Uint8Array): TextEncoderEncodeIntoResult {
    const { base64, ...result } = serve<TextEncoderEncodeIntoResult & { base64: string }>(
      'encodeTextInto',
      `${text}`,
      target.length,
    )
    target.set(fromBase64(base64))
    return result
  }
}

/** The service keeps a decoder under this number while a stream is open. */
let nextDecoder = 0

class TextDecoder {
  readonly encoding: string
  readonly fatal: boolean
  readonly ignoreBOM: boolean
  readonly #id = nextDecoder++

  constructor(label = 'utf-8', options: TextDecoderOptions = {}) {
    this.encoding = serve('encodingOf', `${label}`)
    this.fatal = !!options.fatal
    this.ignoreBOM = !!options.ignoreBOM
  }

  decode(input: ArrayBuffer | ArrayBufferView = new ArrayBuffer(0), options: TextDecodeOptions = {}): string {
    const isView = ArrayBuffer.isView(input)
    if (!isView && !(input instanceof ArrayBuffer)) throw new TypeError('decode takes a Uint8Array or an ArrayBuffer.')
    const bytes = isView ? new Uint8Array(input.buffer, input.byteOffset, input.byteLength) : new Uint8Array(input)
    return serve('decodeText', this.#id, this, toBase64(bytes), !!options.stream)
  }
}

export default { TextEncoder, TextDecoder }
