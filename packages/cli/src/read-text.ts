import { createReadStream } from 'node:fs'
import { addAbortSignal, type Readable } from 'node:stream'
import { Mistake, messageOf } from './exit.ts'

const MAX_MEGABYTES = 64

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8',
}

/** Reads a file or a stream as UTF-8, without its byte-order mark. */
export async function readText(source: string | Readable, what: string, signal: AbortSignal): Promise<string> {
  try {
    const chunks: Buffer[] = []
    let bytes = 0
    for await (const chunk of addAbortSignal(signal, typeof source === 'string' ? createReadStream(source) : source)) {
      bytes += chunk.length
      if (bytes > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is over ${MAX_MEGABYTES} MB`)
      chunks.push(chunk)
    }
    return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(chunks))
  } catch (error) {
    const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error)
    throw new Mistake(`Cannot read ${what}: ${reason}.`)
  }
}
