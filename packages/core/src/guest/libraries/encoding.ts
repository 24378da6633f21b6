import { fromBinary, toBinary } from '../../protocol/binary.ts'
import { serve } from '../engine.ts'

class TextEncoder {
  readonly encoding = 'utf-8'

  encode(text = ''): Uint8Array {
    return fromBinary(serve('encodeText', `${text}`))
  }

  encodeInto(text: string, target: Uint8Array): TextEncoderEncodeIntoResult {
    const { binary, read } = serve<{ binary: string; read: number }>('encodeTextInto', `${text}`, target.length)
    target.set(fromBinary(binary))
    return { read, written: binary.length }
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
    return serve('decodeText', this.#id, this, toBinary(bytes), !!options.stream)
  }
}

export default { TextEncoder, TextDecoder }
