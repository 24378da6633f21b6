/** The ways from one page to the next. Each gives the fields to set, `END`, or nothing if the tool does not page that way. */
import { isRecord } from '../schema/schema-node.ts'
import { admits, countOf, type Field, fieldAt, fold, named, valueAt } from './fields.ts'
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

function set(parameter: Field, value: unknown): Field {
  const isText = admits(parameter, 'string')
  const isNumber = admits(parameter, 'number', 'integer')
  if (isNumber && !isText) return { ...parameter, value: countOf(value) ?? value }
  return { ...parameter, value: isText && !isNumber && typeof value === 'number' ? `${value}` : value }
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
  const { name, value } = page.token ?? fieldAt([])
  if (value === undefined) {
    const isSaid = hasTokens || (page.token && (name.includes('next') || (parameters.cursor && !page.unexplained)))
    const isMissed = !page.token && place.pages === 1 && leadIn(page.fields, sent)
    return isSaid && !page.hasMore && !isMissed ? END : undefined
  }
  if (Array.isArray(value)) throw new Unsure('its cursor is a list')
  if (isRecord(value) && !Object.keys(value).length) throw new Unsure('its cursor is too long to follow')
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
const isSpent = ({ page }: Place): boolean => !page.hasMore && !page.token?.value && !page.length

export function byLastId(place: Place): Move {
  const { page, parameters } = place
  const isCounted = parameters.page ?? parameters.offset
  const parameter = parameters.afterId ?? (page.hasMore && !isCounted ? parameters.after : undefined)
  if (!parameter) return undefined
  if (isSpent(place)) return END
  return ['string', 'number'].includes(typeof page.lastId) ? [set(parameter, page.lastId)] : undefined
}

/** Where a count stands: as sent, as the schema has it, or as the page repeats it. Past 1 that may be the next one's. */
function positionOf(parameter: Field, { page, sent }: Place, echoes: string): number | undefined {
  const { parts = [] } = parameter
  const given = [
    valueAt(sent, parameter.path),
    ...parts.map((part) => part.default),
    ...parts.map(({ minimum }) => minimum || undefined),
    ...named(page.fields, `${parameter.name} ${echoes}`)
      .map(({ value }) => value)
      .filter((value) => Number(value) <= 1),
  ]
  return given.flatMap((value) => countOf(value) ?? [])[0]
}

export function byOffset(place: Place): Move {
  const { offset } = place.parameters
  if (!offset) return undefined
  return isSpent(place) ? END : [set(offset, (positionOf(offset, place, 'offset') ?? 0) + place.page.length)]
}

/** If it is not known whether pages count from 0 or from 1, page 1 is next, and may be the first again. */
export function byPageNumber(place: Place): Move {
  const { page, parameters, pages, isFromStart } = place
  if (!parameters.page) return undefined
  const number = positionOf(parameters.page, place, 'currentpage') ?? 0
  const isLast = number >= (page.lastPage ?? Infinity) || (isFromStart && pages >= (page.pageCount ?? Infinity))
  const hasPagesLeft = isFromStart && pages < (page.pageCount ?? 0) && place.count < (page.total ?? Infinity)
  return (isSpent(place) && !hasPagesLeft) || (isLast && !page.hasMore) ? END : [set(parameters.page, number + 1)]
}

/** For a page that shows no way on. */
export function byItself(place: Place): Move {
  const { page, parameters, sent, count } = place
  const { cursor, size, withResponse, afterId, unknown } = parameters
  if (page.hasMore || page.token?.value !== undefined) return undefined
  const sign = leadIn(page.fields, sent) ?? greaterCountIn(page.fields, count)
  if (sign) throw new Unsure(`a page's ${sign.path.join('.')} suggests more, and no way to it is known`)
  if (!page.length) return END
  const isEcho = sent.some(({ value }) => value === page.unexplained?.value)
  if ((page.unexplained && !isEcho) || afterId) return undefined
  if (page.length >= (sizeOf(size, sent) ?? Infinity)) return undefined
  if (cursor && /\bcursor\\?["']:/.test(page.mark)) throw new Unsure('its items have cursors')
  const isPlace = ({ value }: Field): boolean => typeof value === 'number' && value >= count && value !== page.total
  if (cursor && admits(cursor, 'integer', 'number') && page.fields.some(isPlace)) return undefined
  // A tool with cursors leaves the next one out of its last page, if that has a place for one: an object, or headers.
  if (cursor ?? (withResponse && parameters.after)) return page.list?.path.length ? END : undefined
  if (parameters.suspect || (size && !isTotalled(place, size))) return undefined
  if (unknown) throw new Unsure(`its parameter ${unknown.path.join('.')} may ask for more`)
  return END
}

/** A total may be the page's own, and a server may cap the size that was asked for. So it must own to having had room for more. */
function isTotalled({ page, sent, count }: Place, size: Field): boolean {
  const rooms = [
    ...(size.parts ?? []).flatMap((part) => [part.default, sizeOf(size, sent) && part.maximum]),
    ...named(page.fields, 'limit perpage pagesize').map(({ value }) => value),
  ]
  const hadRoom = rooms.some((room) => page.length < (countOf(room) ?? 0))
  return hadRoom && page.total === count && page.fields.some(({ name }) => name.startsWith('total'))
}

const sizeOf = (size: Field | undefined, sent: Field[]): number | undefined =>
  size &&
  [valueAt(sent, size.path), ...(size.parts ?? []).map((part) => part.default)].flatMap(
    (value) => countOf(value) ?? [],
  )[0]
