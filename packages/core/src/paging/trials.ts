/** Some ends only look sure. One more call, whose items are not kept, then shows whether the list is whole. */
import type { PageAnswer } from '../protocol/paging.ts'
import { type Field, valueAt } from './fields.ts'
import { byItself, byOffset, doubtfulCursor, type Move, type Place, set } from './moves.ts'
import { type Page, Unsure } from './page.ts'

export interface Trial extends Pick<PageAnswer, 'endsOn'> {
  /** What it shows to be used rightly. */
  of: 'offset' | 'cursor'
  field: Field
}

/** @param isCounted The items so far are as many as a page's total. */
export function trialOf(
  place: Place,
  way: ((place: Place) => Move) | undefined,
  isCounted: boolean,
): Trial | undefined {
  const { page, parameters, sent, count } = place
  const { offset } = parameters
  // An offset that counts pages, or that is capped, also ends in an empty page. A true one gives the last item from one step back.
  if (way === byOffset && offset && count && !isCounted)
    return { of: 'offset', field: set(offset, Number(valueAt(sent, offset.path)) - 1) }
  // A tool that gives out its cursors refuses an item's id, or ignores it. One that takes ids gives what follows.
  const cursor = way === byItself && page.lastId !== undefined && doubtfulCursor(place)
  return cursor
    ? { of: 'cursor', field: set(cursor, page.lastId), endsOn: ['ToolError', 'ApiError', 'ValidationError'] }
    : undefined
}

/** @param lastId That of the last item that has been kept. */
export function checkTrial(of: Trial['of'], page: Page, lastId: unknown): void {
  const endsAlike = page.lastId === lastId
  if (of === 'offset' && !(page.length === 1 && endsAlike))
    throw new Unsure('its offset does not count items up to the end')
  if (of === 'cursor' && page.length && !endsAlike)
    throw new Unsure("a page offers no cursor, and its last item's id leads to more")
}
