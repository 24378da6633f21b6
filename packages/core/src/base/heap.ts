/** Any heap has room for this much. Below it the runtime is not asked, since asking slows the start. */
const ALWAYS_FITS_CHARS = 4 * 2 ** 20

/** V8's limit includes up to this much for new objects, in which nothing can stay. */
const YOUNG_BYTES = 192 * 2 ** 20

let heapBytes: number | undefined

/** A budget in characters, cut down to a share of the heap where the runtime tells its size. */
export function fittingHeap(maxChars: number, share: number, charsInUse: number): number {
  if (charsInUse <= ALWAYS_FITS_CHARS) return maxChars
  heapBytes ??=
    globalThis.process?.getBuiltinModule?.('node:v8')?.getHeapStatistics().heap_size_limit || Number.POSITIVE_INFINITY
  return Math.min(maxChars, Math.floor(Math.max(heapBytes - YOUNG_BYTES, heapBytes / 2) * share))
}
