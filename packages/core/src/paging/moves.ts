/** The ways from one page to the next. Each gives the fields to set, `END`, or nothing if the tool does not page that way. */
import { admits, countOf, type Field, fieldAt, fold, isBlank, named, valueAt } from './fields.ts'
import { type Page, Unsure } from './page.ts'
import type { Parameters } from './parameters.ts'
import { greaterCountIn, leadIn } from './signs.ts'

export const END = 'end'
export type Move = Field[] | typeof END | undefined

export interface Place {
  page: Page
  parameters: Parameters
  /** The input that gave this page. */
  sent: Field[]
  /** Items so far, this page's included. */
  count: number
  pages: number
  /** Whether the script named no page to start from. */
  isFromStart: boolean
  /** Whether a page has had a token, or the tool says that one will. */
  hasTokens: boolean
}

export function set(parameter: Field, value: unknown): Field {
  const isText = admits(parameter, 'string')
  const isNumber = admits(parameter, 'number', 'integer')
  if (isNumber && !isText) return { ...parameter, value: countOf(value) ?? value }
  return { ...parameter, value: isText && !isNumber && typeof value === 'number' ? `${value}` : value }
}

function refuseAt(sign: Field | undefined): void {
  if (sign) throw new Unsure(`a page's ${sign.path.join('.')} suggests more, and no way to it is known`)
}

/** The address is never fetched. Its query gives the arguments that differ. */
function byAddress(address: string, { parameters, sent }: Place): Field[] {
  const query = new URLSearchParams(address.slice(address.indexOf('?') + 1).replace(/#.*/, ''))
  return [...query].flatMap(([key, value]) => {
    const parameter = parameters.declared.find(({ name, path }) => [name, fold(path.join(''))].includes(fold(key)))
    if (!parameter || admits(parameter, 'array', 'object', 'boolean') || parameter === parameters.size) return []
    return !value || `${valueAt(sent, parameter.path)}` === value ? [] : set(parameter, value)
  })
}

export function byToken(place: Place): Move {
  const { page, parameters, sent, hasTokens } = place
  const token = page.token ?? fieldAt([])
  const { name, value } = token
  if (value === undefined) {
    const isSaid = hasTokens || (page.token && (/next|^end/.test(name) || (parameters.isIssued && !page.unexplained)))
    if (!isSaid || page.hasMore) return undefined
    // Until a token has been followed, the one that is missing may be the wrong one.
    const lead = place.pages === 1 ? leadIn(page.fields, sent) : undefined
    if (page.token) refuseAt(lead)
    return lead ? undefined : END
  }
  if (Array.isArray(value)) throw new Unsure('its cursor is a list')
  if (isBlank(token)) throw new Unsure('its cursor is too long to follow')
  const isAddress = typeof value === 'string' && /^(?:https?:\/\/|\/|(?=\?))[^?]*\?/.test(value)
  const changes = isAddress && !/link|url/.test(parameters.cursor?.name ?? '') ? byAddress(value, place) : undefined
  if (changes) return changes.length ? changes : undefined

  const { declared, cursor, afterId, after, page: number, offset } = parameters
  const [own] = named(
    declared,
    `${name} ${name.replace(/^next/, '')} ${name.replace(/^nextpage(?=start)/, '')}`,
  ).filter((field) => field !== parameters.size)
  const isCount = countOf(value) !== undefined
  // A number under a bare `next` could be a page or an offset, unless the tool takes only one of them.
  const counters = [number ?? [], offset ?? []].flat().filter((each) => isCount || admits(each, 'string'))
  const counter = counters.length > 1 ? undefined : counters[0]
  const parameter =
    own ??
    cursor ??
    (typeof value === 'number' ? counter : undefined) ??
    after ??
    afterId ??
    counter ??
    (parameters.isOpen ? fieldAt(['cursor']) : undefined)
  if (!parameter || JSON.stringify(valueAt(sent, parameter.path)) === JSON.stringify(set(parameter, value).value))
    return undefined
  return [set(parameter, value)]
}

/** Only an empty page is taken for the last: a short one may have been capped or filtered, and a total may count anything. */
function isSpent({ page, sent }: Place): boolean {
  if (page.hasMore || page.token?.value || page.length) return false
  refuseAt(leadIn(page.fields, sent))
  return true
}

export function byLastId(place: Place): Move {
  const { page, parameters } = place
  const isCounted = parameters.page ?? parameters.offset
  const parameter = parameters.afterId ?? (page.hasMore && !isCounted ? parameters.after : undefined)
  if (!parameter) return undefined
  if (isSpent(place)) return END
  return page.lastId === undefined ? undefined : [set(parameter, page.lastId)]
}

/** Where a count stands: as sent, or as the schema has it. */
function positionOf(parameter: Field, { sent }: Place): number | undefined {
  const { parts = [] } = parameter
  const given = [
    valueAt(sent, parameter.path),
    ...parts.map((part) => part.default),
    ...parts.map(({ minimum }) => minimum || undefined),
  ]
  return given.flatMap((value) => countOf(value) ?? [])[0]
}

export function byOffset(place: Place): Move {
  const { page, parameters } = place
  const { offset } = parameters
  if (!offset) return undefined
  if (isSpent(place)) return END
  // After a single item, a 1 may be the next page's offset.
  const isFromOne =
    page.length > 1 && named(page.fields, `${offset.name} offset`).some(({ value }) => countOf(value) === 1)
  return [set(offset, (positionOf(offset, place) ?? (isFromOne ? 1 : 0)) + page.length)]
}

/** If it is not known whether pages count from 0 or from 1, page 1 is next, and may be the first again. */
export function byPageNumber(place: Place): Move {
  const { page, parameters, pages, isFromStart } = place
  if (!parameters.page) return undefined
  const number = positionOf(parameters.page, place) ?? 0
  const isLast = number >= (page.lastPage || Infinity) || (isFromStart && pages >= (page.pageCount ?? Infinity))
  const hasPagesLeft = isFromStart && pages < (page.pageCount ?? 0) && place.count < (page.total ?? Infinity)
  return (isSpent(place) && !hasPagesLeft) || (isLast && !page.hasMore) ? END : [set(parameters.page, number + 1)]
}

/** For a page that shows no way on. */
export function byItself(place: Place): Move {
  const { page, parameters, sent, count } = place
  const { cursor, size, withResponse, afterId, unknown } = parameters
  if (page.hasMore || page.token?.value !== undefined) return undefined
  refuseAt(leadIn(page.fields, sent) ?? greaterCountIn(page.fields, count))
  if (!page.length) return END
  const isEcho = sent.some(({ value }) => value === page.unexplained?.value)
  if ((page.unexplained && !isEcho) || afterId) return undefined
  if (page.length >= (sizeOf(size, sent) ?? Infinity)) return undefined
  if (cursor && /\bcursor\\?["']:/.test(page.mark)) throw new Unsure('its items have cursors')
  const isPlace = ({ value }: Field): boolean => typeof value === 'number' && value >= count && value !== page.total
  if (cursor && admits(cursor, 'integer', 'number') && page.fields.some(isPlace)) return undefined
  // A tool that gives cursors leaves the next one out of its last page, if that has a place for one: an object, or headers.
  if (cursor ?? (withResponse && parameters.after)) return page.list?.path.length ? END : undefined
  if (parameters.suspect || (size && !(hadRoom(place, size) && isTotalled(place)))) return undefined
  if (unknown) throw new Unsure(`its parameter ${unknown.path.join('.')} may ask for more`)
  return END
}

/** A cursor that the caller may be meant to take from the last item, of a page that may be full. */
export function doubtfulCursor(place: Place): Field | undefined {
  const { cursor, after, withResponse, isIssued, size } = place.parameters
  return isIssued || (size && hadRoom(place, size)) ? undefined : (cursor ?? (withResponse && after))
}

/** A server may cap the size that was asked for, so only a size that it owns to shows that a page was not full. */
function hadRoom({ page, sent }: Place, size: Field): boolean {
  const rooms = [
    ...(size.parts ?? []).flatMap((part) => [part.default, sizeOf(size, sent) && part.maximum]),
    ...named(page.fields, 'limit perpage pagesize').map(({ value }) => value),
  ]
  return rooms.some((room) => page.length < (countOf(room) ?? 0))
}

const isTotalled = ({ page, count }: Place): boolean =>
  page.total === count && page.fields.some(({ name }) => name.startsWith('total'))

const sizeOf = (size: Field | undefined, sent: Field[]): number | undefined =>
  size &&
  [valueAt(sent, size.path), ...(size.parts ?? []).map((part) => part.default)].flatMap(
    (value) => countOf(value) ?? [],
  )[0]
