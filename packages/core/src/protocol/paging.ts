/**
 * How `sdk.all` is shared between guest and host. The guest makes the calls and keeps the items. Before the first page
 * and after each it asks the host what to do, so paging is written once for all languages, and the journal has each decision.
 */

/** How a tool gives its list in pages. Each is a path with dots. What is left out is worked out from the names. */
export interface Paging {
  /** In the output: the list. */
  items?: string
  /** In the output: what the next page's `cursor` is. It is empty or absent on the last page. */
  next?: string
  /** In the input: where `next` goes. */
  cursor?: string
  /** In the input: the page's number. */
  page?: string
  /** In the input: how many items to pass over. */
  offset?: string
}

/**
 * A value in which what is long or deep is `{}`, and each array is `[length, mark, lastId, firstId, lastKey]`: a text made of its
 * first and last items, by which to know it again, their `id`s, and the last item's first field, or itself if it has no fields.
 */
export type Sketch = unknown

/** No object is opened this far down a sketch. */
export const SKETCH_DEPTH = 6

/** Sent as JSON text. */
export interface PageQuestion {
  name: string
  /** As the script gave it. */
  input: Sketch
  rule?: Paging | null
  /** Both are absent before the first call. */
  page?: Sketch
  progress?: unknown
  /** In place of the page, after `mayFail`. */
  failure?: { name: string; message: Sketch; status?: number }
}

export interface PageAnswer {
  /** The path to the items to keep of this page, if it has any. */
  items?: string[]
  /** What to merge into the script's input for the next call. It is absent at the end. */
  change?: Record<string, unknown>
  /** If the next call fails, the host is told how, and the script is not. */
  mayFail?: boolean
  /** To send back with the next question. */
  progress?: unknown
}
