/**
 * Starting the guest runtime takes a quarter of the time to a first result, so the build does it, and threads load what
 * it left. A browser starts its own, which is quicker than downloading one. The file is a line of JSON, and then the
 * image's static data and its heap.
 */
import { guestRuntime } from '@errand/core/engine'
import type { Snapshot } from './machine.ts'

export function writeSnapshot({ image: { data, heap, ...layout }, ...pointers }: Snapshot): Buffer {
  const header = JSON.stringify({ guestRuntime, pointers, layout, dataBytes: data.length })
  return Buffer.concat([Buffer.from(`${header}\n`), data, heap])
}

/** Gives nothing unless it holds the runtime of the core that is installed, which may be a later release. */
export function readSnapshot(file: Buffer): Snapshot | undefined {
  const dataAt = file.indexOf('\n') + 1
  const header = JSON.parse(file.toString('utf8', 0, dataAt))
  if (header.guestRuntime !== guestRuntime) return undefined
  const heapAt = dataAt + header.dataBytes
  return {
    ...header.pointers,
    image: { ...header.layout, data: file.subarray(dataAt, heapAt), heap: file.subarray(heapAt) },
  }
}
