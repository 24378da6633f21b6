/** Some ends only look sure. One more call, whose items are not kept, then shows whether the list is whole. */
import type { Sketch } from '../protocol/paging.ts'
import { type Field, fieldsOfValue, named, valueAt } from './fields.ts'
import { byItself, byOffset, doubtfulCursor, type Move, type Place, set } from './moves.ts'
import { type Page, Unsure } from './page.ts'

export interface Trial {
  /** What it shows to be used rightly. */
  of: 'offset' | 'cursor'
  field: Field
}

const BAD_CURSOR =
  /(?:invalid|bad|unknown|malformed).{0,20}(?:cursor|marker)|cursor.{0,40}(?:invalid|not valid|not found)/i

/** @param isCounted The items so far are as many as a page's total. */
export function trialOf(
  place: Place,
  way: ((place: Place) => Move) | undefined,
  { isCounted, readOnly }: { isCounted: boolean; readOnly?: boolean },
): Trial | undefined {
  const { page, parameters, sent, count } = place
  const { offset } = parameters
  // An offset that counts pages, or that is capped, also ends in an empty page. A true one gives the last item from one step back.
  if (way === byOffset && offset && count && !isCounted)
    return { of: 'offset', field: set(offset, Number(valueAt(sent, offset.path)) - 1) }

  // A tool that gives out its cursors refuses an item's key, or ignores it. One that takes keys gives what follows.
  const cursor = way === byItself && page.length > 0 && doubtfulCursor(place)
  if (!cursor) return undefined
  if (readOnly && page.lastKey !== undefined) return { of: 'cursor', field: set(cursor, page.lastKey) }
  throw new Unsure(`a page offers no cursor, and its ${cursor.path.join('.')} may take a value from the last item`)
}

/** Whether an answer, or an error, refuses the cursor itself. An outage or a rate limit shows nothing. */
export function refusesCursor(answer: Sketch): boolean {
  const fields = fieldsOfValue(answer)
  if (fields.some(({ value }) => Array.isArray(value) && value[0])) return false
  return (
    named(fields, 'status').some(({ value }) => value === 400 || value === 422) ||
    fields.some(({ value }) => value === 'ValidationError' || (typeof value === 'string' && BAD_CURSOR.test(value)))
  )
}

/** @param lastKey That of the last item that has been kept. */
export function checkTrial(of: Trial['of'], page: Page, lastKey: unknown): void {
  const endsAlike = page.lastKey === lastKey
  if (of === 'offset' && !(page.length === 1 && endsAlike))
    throw new Unsure('its offset does not count items up to the end')
  if (of === 'cursor' && page.length && !endsAlike)
    throw new Unsure("a page offers no cursor, and its last item's id leads to more")
}
