/** What one page says of itself and of the pages after it. */
import type { Paging, Sketch } from '../protocol/paging.ts'
import { isRecord } from '../schema/schema-node.ts'
import { countOf, type Field, fieldsOfValue, fold, isAt, isBlank, named } from './fields.ts'
import type { Parameters } from './parameters.ts'
import { faultIn, isEmptyPage } from './signs.ts'

/** Why `sdk.all` cannot tell that it has everything. */
export class Unsure extends Error {}

const LISTS = 'items nodes edges results records rows entries hits data values value content result resources'
const ASIDES =
  /^(?:errors?|warnings|links?|schemas|included|includes|facets|aggregations|sort|fields|columns|meta|metadata|headers)$/
/** These may have pages and totals of their own. */
const BESIDE = /^(?:included|includes|facets|aggregations)$/
/** Where a page speaks of itself. Any other object beside its list may speak of something else. */
const ENVELOPES = /pag|meta|link|cursor|next|info|^headers$/

export const TOKENS = `nextpagetoken nexttoken nextcursor nextpagecursor nextcontinuationtoken nextmarker endcursor
  lastevaluatedkey nextlink nexturl nextpageurl nextpageuri nextpage nextpagestart nextoffset next`
/** These may be the next page's, or only repeat the input. */
const LOOSE_TOKENS =
  'continuationtoken continuation continue paginationtoken scrollid bookmark aftercursor cursor pagetoken marker after offset'
const MORE = 'hasnextpage hasmore hasnext hasmorepages hasmoreresults moreavailable'
/** These may be about something else, so they are believed only when they say that there is more. */
const CUT = 'truncated partial incomplete'
const MAYBE_MORE = `more morerecords ${CUT}`
const MAYBE_LAST = 'last done'
const LAST = 'islast islastpage lastpage endofstream'
const TOTALS = `totalcount totalitems totalresults totalsize totalelements totalrecords totalentries totalrows totalhits
  totalmatches nbhits numfound total count`
const PAGE_COUNTS = 'totalpages pagecount numpages nbpages'
/** Text that many APIs put beside a list, and that is no cursor. */
const PLAIN_TEXT =
  /^(?:kind|object|etag|type|status|url|self|href|query|requestid|synctoken|nextsynctoken|.*context)$|^prev/

export interface Page {
  /** Absent if it has no list. */
  list?: Field
  length: number
  /** By which to know it again. */
  mark: string
  /** Its first and last items are equal, so another page may well have the same mark. */
  isAnonymous: boolean
  firstId?: string | number
  lastId?: string | number
  /** What most likely tells its last item from others, whether or not that has an `id`. */
  lastKey?: string | number
  /** Its `value` is empty if the page says that there is no next. */
  token?: Field
  hasMore?: boolean
  hasPrevious: boolean
  /** It says that something was left out, which only a later page can make good. */
  isCut: boolean
  /** It has no list, and may be a text or an object that was too large to sketch. */
  mayHideList: boolean
  total?: number
  pageCount?: number
  lastPage?: number
  /** Every field but its list, those nearest to its list first. */
  fields: Field[]
  /** A field that may be a cursor under a name that is not known here. */
  unexplained?: Field
  /** A field that says that the page is not whole. */
  fault?: Field
}

const isEmpty = (value: unknown): boolean =>
  (value ?? '') === '' || value === false || (Array.isArray(value) && !value[0])
const lengthOf = ({ value }: Field): number => (value as [number])[0]
const idOf = (value: unknown): string | number | undefined =>
  typeof value === 'string' || typeof value === 'number' ? value : undefined

const PAGING_HEADER = /^(?!.*(?:rate|quota|retry)).*(?:total|next|cursor|continuation|more|pag(?:e|ina)|marker|-after)/

/** Only the headers that are about paging. A `Link` header's relations are in `links`. */
function fieldsOfResponse(response: Sketch): Field[] {
  const { data, headers = {}, links = {} } = response as Record<string, Record<string, unknown> | undefined>
  const paging = Object.fromEntries(Object.entries(headers).filter(([name]) => PAGING_HEADER.test(name)))
  if (Object.keys(links).some((relation) => /^(?:next|prev|first|last)/.test(relation))) {
    // Sentry always links on, and says whether anything is there.
    paging.nextLink = (!/rel="next"; results="false"/.test(`${headers.link}`) && links.next) || null
  }
  paging.total ??= /\/(\d+)$/.exec(`${headers['content-range']}`)?.[1]
  return fieldsOfValue({ data, headers: paging }).slice(1)
}

/** @param earlier Where the earlier pages had their list. */
function listIn(fields: Field[], path: string[] | undefined, earlier: string[] | undefined): Field | undefined {
  const arrays = fields.filter(({ value }) => Array.isArray(value))
  if (path) return arrays.find((field) => isAt(field, path))
  const lists = arrays.filter((field) => !field.path.some((key) => ASIDES.test(fold(key))))
  const usual = named(lists, LISTS)
  const [a, b] = usual
  const isOne = usual.length === 1 || (usual.length === 2 && a?.name === 'nodes' && b?.name === 'edges')
  const isClear = a && isOne && (earlier || lengthOf(a) || !lists.some(lengthOf))
  if (lists.length < 2 || isClear) return [a ?? lists[0]].find((list) => list && (!earlier || isAt(list, earlier)))
  throw new Unsure(`its answer has several lists (${lists.map((list) => list.path.join('.')).join(', ')})`)
}

function tokenIn(fields: Field[], path: string[] | undefined): Field | undefined {
  if (path) return fields.find((field) => isAt(field, path)) ?? { path, name: 'next', value: null }
  const usable = fields.filter(({ value }) => typeof value !== 'boolean')
  const header = named(fields, 'link').find(({ value }) => typeof value === 'string' && /rel=/.test(value))
  const linked = header && /<([^<>]*)>[^<]*?\brel="?(?:[\w ]* )?next\b/.exec(header.value as string)?.[1]
  const sure = named(usable, TOKENS).map((field) => {
    const isWrapped = /^next(?:page)?$/.test(field.name) && isRecord(field.value)
    const inner = isWrapped ? fields.filter((each) => isAt(field, each.path.slice(0, -1))) : []
    const wrapped = named(inner, `startingafter ${LOOSE_TOKENS} page href url link`)[0]
    // No next page is number 0, which is how Go writes none.
    return wrapped ?? (field.value === 0 ? { ...field, value: null } : field)
  })
  if (header) sure.push({ path: header.path, name: 'nextlink', value: linked })
  const loose = named(usable, LOOSE_TOKENS).filter(
    ({ name, value }) => name !== 'offset' || (typeof value === 'string' && countOf(value) === undefined),
  )
  return sure.find(({ value }) => !isEmpty(value)) ?? sure[0] ?? loose[0]
}

/** @param items Where the earlier pages had their list. */
export function readPage(sketch: Sketch, rule: Paging, parameters: Parameters, items: string[] | undefined): Page {
  const isResponse = !!parameters.withResponse
  const all = isResponse ? fieldsOfResponse(sketch) : fieldsOfValue(sketch)
  const pathOf = (path?: string): string[] | undefined =>
    path ? [...(isResponse ? ['data'] : []), ...path.split('.')] : undefined
  const list = listIn(all, pathOf(rule.items), items)
  const nearness = ({ path }: Field): number => path.findIndex((key, at) => key !== list?.path[at])
  const isBeside = ({ path }: Field): boolean => path.some((key, at) => BESIDE.test(key) && key !== list?.path[at])
  const isOwn = (field: Field): boolean =>
    !list || field.path.slice(nearness(field), -1).every((key) => ENVELOPES.test(fold(key)))
  // What is said of something else may show that there is more, but not that there is none.
  const saysNoMore = ({ name, value }: Field): boolean =>
    LAST.split(' ').includes(name) ? value === true : isEmpty(value)
  const fields = all
    .filter((field) => field !== list && !isBeside(field) && (isOwn(field) || !saysNoMore(field)))
    .sort((a, b) => nearness(b) - nearness(a))
  const flag = (names: string): boolean | undefined =>
    named(fields, names).flatMap(({ value }) => (typeof value === 'boolean' ? value : []))[0]
  const own = fields.filter(isOwn)
  const count = (found: Field[]): number | undefined => {
    const counts = found.flatMap(({ value }) => countOf(isRecord(value) ? value.value : value) ?? [])
    return counts.length ? Math.max(...counts) : undefined
  }

  const token = tokenIn(fields, pathOf(rule.next))
  const known = new Set(named(fields, `${TOKENS} ${LOOSE_TOKENS} link`))
  const isText = ({ name, value }: Field): boolean => typeof value === 'string' && !!value && !PLAIN_TEXT.test(name)
  const unexplained = fields.find((field) => isText(field) && !known.has(field) && !field.path.includes('headers'))
  // Some APIs leave an empty list out.
  if (!list && (unexplained || !isEmptyPage(all))) throw new Unsure('a page has no list where one was expected')

  // Google's last page has a token by which to ask for later changes.
  const isLast = !token?.value && named(own, 'nextsynctoken').some(({ value }) => value) ? true : flag(LAST)
  const [, ends, lastId, firstId, lastKey] = (list?.value ?? []) as unknown[]
  const isTruncated = token?.name.startsWith('next') && token.value ? undefined : flag('istruncated')
  const isHinted = flag(MAYBE_MORE) === true || flag(MAYBE_LAST) === false || !!count(named(fields, 'remaining'))
  const length = list ? lengthOf(list) : 0
  // A `pageCount` may count the items of this page.
  const pageCount = count(named(own, PAGE_COUNTS).filter(({ name, value }) => name !== 'pagecount' || value !== length))
  // Beside a total, a field with the name of the page's size only repeats that.
  const totals = named(own, TOTALS).filter(({ name }, _, all) => all.length < 2 || name !== parameters.size?.name)
  return {
    list,
    length,
    mark: JSON.stringify(list?.value ?? []),
    isAnonymous: length > 1 && /^\d+\[(.+), ?\1\]\[/.test(`${ends}`),
    firstId: idOf(firstId),
    lastId: idOf(named(fields, 'lastid')[0]?.value ?? lastId),
    lastKey: idOf(lastId) ?? idOf(lastKey),
    token: token && { ...token, value: isEmpty(token.value) ? undefined : token.value },
    hasMore: flag(MORE) ?? isTruncated ?? (isLast === undefined ? isHinted || undefined : !isLast),
    hasPrevious: flag('haspreviouspage hasprevious hasprev hasolder') === true,
    isCut: named(own, CUT).some(({ value }) => value === true),
    mayHideList: !list && all.some(isBlank),
    total: count(totals) ?? count(named(fields, TOTALS)),
    // Pages that were not counted are given as 0.
    pageCount: pageCount === 0 && length > 0 ? undefined : pageCount,
    lastPage: count(named(own, 'lastpage')),
    fields,
    unexplained,
    fault: faultIn(all),
  }
}
