/** The host's half of `sdk.all`: which items a page has, and what to ask for next. It keeps nothing between questions. */
import { CallError } from '../base/errors.ts'
import type { PageAnswer, PageQuestion, Paging } from '../protocol/paging.ts'
import { isRecord } from '../schema/schema-node.ts'
import type { ToolBinding } from '../tools/binding.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import { admits, countOf, type Field, fieldAt, fieldsOfSchema, fieldsOfValue, isAt, named, valueAt } from './fields.ts'
import { byItself, byLastId, byOffset, byPageNumber, byToken, END, type Move, type Place } from './moves.ts'
import { readPage, TOKENS, Unsure } from './page.ts'
import { type Parameters, parametersOf } from './parameters.ts'
import { checkTrial, refusesCursor, type Trial, trialOf } from './trials.ts'

const RULE_KEYS = ['items', 'next', 'cursor', 'page', 'offset']
const MAX_QUESTION_CHARS = 1_000_000

/** The guest keeps this between questions. */
interface Progress {
  /** The fields of the input that paging has set. */
  set: Field[]
  count: number
  pages: number
  items?: string[]
  hasTokens?: boolean
  /** The most items that any page has said there are. */
  total?: number
  /** Of the latest page. */
  mark?: string
  firstId?: unknown
  lastId?: unknown
  lastKey?: unknown
  /** The fields set at the latest page whose number is a power of two. Meeting them again shows a loop of any length. */
  anchor?: string
  /** Whether the page that is asked for may be the first again. */
  mayRepeat?: boolean
  /** The page that is asked for only shows whether the list is whole. */
  trial?: Trial['of']
}

function checkedRule(rule: unknown): Paging {
  const isPath = ([key, path]: [string, unknown]): boolean => RULE_KEYS.includes(key) && typeof path === 'string'
  if (isRecord(rule) && Object.entries(rule).every(isPath)) return rule
  throw new CallError(
    'ValidationError',
    `A paging rule takes ${RULE_KEYS.join(', ')}, each a path such as "meta.next".`,
  )
}

/** The fields as one object, each under the script's own spelling of it if it has one. */
function changeOf(set: Field[], given: Field[]): Record<string, unknown> {
  const change = Object.create(null)
  for (const field of set) {
    const path = given.find((each) => isAt(each, field.path))?.path ?? field.path
    const holder = path.slice(0, -1).reduce((outer, key) => (outer[key] ??= Object.create(null)), change)
    holder[path.at(-1) as string] = field.value
  }
  return change
}

function moveFrom(place: Place, isCursorOnly: boolean): { move: Move; way?: (place: Place) => Move } {
  if (place.page.hasMore === false) return { move: END }
  for (const way of isCursorOnly ? [byToken] : [byToken, byLastId, byOffset, byPageNumber, byItself]) {
    const move = way(place)
    if (move) return { move, way }
  }
  return { move: undefined }
}

/** How many items the script's input passes over, if that can be known. */
function itemsBefore({ cursor, afterId, after, page, offset }: Parameters, given: Field[]): number | undefined {
  const startOf = (field: Field | undefined): unknown => field && valueAt(given, field.path)
  // Beside a count, `after` is a filter.
  if (startOf(cursor) || startOf(afterId) || (startOf(after) && !page && !offset)) return undefined
  const firstPage = page?.parts?.some((part) => part.default === 0 || part.minimum === 0) ? 0 : 1
  return Number(startOf(page) ?? 0) <= firstPage ? countOf(startOf(offset) || 0) : undefined
}

function checkIsAll({ page, count, pages }: Place, passed: number, total = 0): void {
  if (passed + count < total) throw new Unsure(`it has ${total} items, and its pages end after ${count}`)
  if (passed) return
  const pageCount = page.pageCount ?? page.lastPage ?? 0
  if (pages < pageCount && count !== total) throw new Unsure(`it has ${pageCount} pages, and they end after ${pages}`)
  if (pages === 1 && page.hasPrevious) throw new Unsure('there are pages before its first')
}

function advance(binding: ToolBinding, question: PageQuestion, isPractice: boolean): PageAnswer {
  const rule = { ...checkedRule(binding.tool.paging ?? {}), ...checkedRule(question.rule ?? {}) }
  const given = fieldsOfValue(question.input)
  const parameters = parametersOf(binding.inputSchema, rule, given)
  const { withResponse, cursor } = parameters
  if (!question.progress) {
    const set = withResponse ? [fieldAt(withResponse.path, true)] : []
    return { change: changeOf(set, given), progress: { set, count: 0, pages: 0 } satisfies Progress }
  }

  const before = question.progress as Progress
  // Past their end, some APIs give nothing at all, or their last page again.
  const isPastTotal = before.pages > 1 && before.count === before.total && !before.hasTokens
  if (isPastTotal && (question.page ?? null) === null) return {}
  if (before.trial === 'cursor' && refusesCursor(question.failure ?? question.page)) return {}
  if (question.failure) throw new Unsure('a page offers no cursor, and the call that looked for more failed')
  const page = readPage(question.page, rule, parameters, before.items)
  // A sample is the same whatever page is asked for.
  if (isPractice || binding.tool.practice) return { items: page.list?.path }
  if (page.fault) throw new Unsure(`a page reports a fault in ${page.fault.path.join('.')}`)
  if (before.trial) {
    checkTrial(before.trial, page, before.lastKey)
    return {}
  }
  const outputs = (): Field[] => fieldsOfSchema(binding.outputSchema, ({ path }) => path.length < 3)
  if (page.mayHideList && !before.items && !outputs().some((field) => admits(field, 'array')))
    throw new Unsure('a page has no list where one was expected')
  const isRepeat = page.length > 0 && page.mark === before.mark
  if (isPastTotal && isRepeat && !page.hasMore) return {}
  const passed = itemsBefore(parameters, given)
  const isSkipped = isRepeat && !!before.mayRepeat && !page.isAnonymous
  const place: Place = {
    page,
    parameters,
    sent: [...before.set, ...given],
    count: before.count + (isSkipped ? 0 : page.length),
    pages: before.pages + (isSkipped ? 0 : 1),
    isFromStart: passed === 0,
    hasTokens: before.hasTokens ?? (!!rule.next || (!!cursor && named(outputs(), TOKENS).length > 0)),
  }
  // Pages that follow different cursors may look alike. Pages that are counted do so when the count is ignored.
  if (isRepeat && !isSkipped && !before.hasTokens) throw new Unsure('it gave the same page twice')
  if (!isRepeat && !before.hasTokens && page.firstId && [before.firstId, before.lastId].includes(page.firstId))
    throw new Unsure('its pages overlap')

  const { move, way } = moveFrom(place, !!rule.next)
  const items = isSkipped ? undefined : page.list?.path
  const total = page.length ? (page.total ?? before.total) : Math.max(page.total ?? 0, before.total ?? 0)
  if (!move) throw new Unsure('a page neither says that it is the last nor leads to another')
  if (move === END) {
    if (page.isCut) throw new Unsure('its last page says that it is not whole')
    if (passed !== undefined) checkIsAll(place, passed, total)
    const trial = trialOf(place, way, {
      isCounted: (passed ?? 0) + place.count === total,
      readOnly: binding.tool.readOnly,
    })
    if (!trial) return { items }
    const progress: Progress = { ...before, lastKey: page.lastKey ?? before.lastKey, trial: trial.of }
    return { items, change: changeOf([...before.set, trial.field], given), progress, mayFail: trial.of === 'cursor' }
  }

  const kept = before.set.filter((field) => !move.some(({ path }) => isAt(field, path)))
  const set = [...move.map(({ path, value }) => fieldAt(path, value)), ...kept]
  const position = JSON.stringify(set)
  if (position === before.anchor || position === JSON.stringify(before.set))
    throw new Unsure('its pages go round in a loop')
  const progress: Progress = {
    set,
    count: place.count,
    pages: place.pages,
    items: page.list?.path ?? before.items,
    hasTokens: place.hasTokens || way === byToken,
    total,
    mark: page.mark,
    firstId: page.firstId,
    lastId: page.lastId,
    lastKey: page.lastKey,
    anchor: Number.isInteger(Math.log2(place.pages)) ? position : before.anchor,
    mayRepeat: way === byPageNumber && `${move[0]?.value}` === '1' && !before.pages,
  }
  return { items, change: changeOf(set, given), progress }
}

/** @param text A `PageQuestion`, which a script that patches its built-ins can turn into anything. */
export function answerPaging(catalogue: Catalogue, text: string, isPractice = false): PageAnswer {
  let name = 'the tool'
  try {
    if (text.length > MAX_QUESTION_CHARS) throw new Unsure('a page has too many fields outside its list')
    const question: PageQuestion = JSON.parse(text)
    name = `${question.name}`.slice(0, 200)
    const binding = catalogue.find(name)
    if (binding) return advance(binding, question, isPractice)
    throw new CallError('ToolNotFound', `There is no tool named ${name}.${catalogue.suggest(name)}`)
  } catch (error) {
    if (error instanceof CallError) throw error
    const why = error instanceof Unsure ? error.message : 'its pages could not be read'
    const advice =
      'Call it in a loop of your own, or give a rule as the third argument: { items, next, cursor }, { items, page } or { items, offset }.'
    throw new CallError('ToolError', `sdk.all cannot tell that it has everything from ${name}: ${why}. ${advice}`)
  }
}
