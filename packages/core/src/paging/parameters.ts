/** The fields of a tool's input by which it pages. */
import type { Paging } from '../protocol/paging.ts'
import type { JsonSchema } from '../schema/types.ts'
import { admits, type Field, fieldAt, fieldsOfSchema, isAt, named } from './fields.ts'

const CURSORS = `pagetoken nextpagetoken nexttoken continuationtoken paginationtoken cursor nextcursor startcursor
  pagecursor aftercursor continuation continue marker scrollid bookmark exclusivestartkey nextlink nexturl`
const SIZES = 'limit perpage pagesize maxresults maxitems first count size top take'
/** Paging fields are sought within these too. Within others, such as a filter, the same names mean something else. */
const HOLDERS = /^(?:body|requestbody|params|query|options|variables|page|paging|pagination)$/

export interface Parameters {
  declared: Field[]
  /** Its schema lists no fields, so those that the script gave stand for them. */
  isOpen: boolean
  cursor?: Field
  /** Its cursor is one that a page gives, and not one that the caller takes from an item. */
  isIssued: boolean
  /** Takes the id of the last item. */
  afterId?: Field
  /** May be a cursor, an id or a date to filter by. */
  after?: Field
  page?: Field
  offset?: Field
  size?: Field
  /** Looks as if it pages, in a way that is not known here. */
  suspect?: Field
  /** Nothing shows that it does not page. */
  unknown?: Field
  /** Makes an OpenAPI tool give its headers too. */
  withResponse?: Field
}

const isSuspect = (field: Field): boolean =>
  /cursor|token$|offset|^pag(?!eid)|page$|^next|continu|^resume|marker|^(?:p|batch|chunk)$/.test(field.name) ||
  /^(?:max|min|since|last|before|from|start|until)(?:id|key)$|^(?:search|ending)(?:after|before)$/.test(field.name) ||
  (/^(?:start|from|since|until|after|before|index|n|rows)$|^(?:max|num|skip)|limit$/.test(field.name) &&
    admits(field, 'integer', 'number')) ||
  (/^(?:after|before)$/.test(field.name) && !field.parts?.some(({ format }) => format))

const FROM_PAGE =
  /(?:next|end)_?(?:cursor|marker)|opaque|link header|(?:previous|prior|earlier|last) (?:response|call|request)/i
const FROM_ITEM = /\bid\b|last (?!response|call|request)/i

const isIssued = (field: Field | undefined): boolean =>
  /token|next|continu|scroll|bookmark|exclusive/.test(field?.name ?? '') ||
  !!field?.parts?.some(({ description = '' }) => FROM_PAGE.test(description) && !FROM_ITEM.test(description))

const FILTERS =
  /^(?:q|query|search|filters?|where|keywords?|text|name|state|status|type|kind|category|tags?|labels?|owner|author|assignee|sort(?:by|order)?|order(?:by)?|direction|fields|select|include|expand|format|lang(?:uage)?|locale)$/
/** What a list belongs to. */
const SCOPES =
  /^(?:project|repo(?:sitory)?|org(?:ani[sz]ation)?|team|user|account|customer|workspace|channel|folder|dir(?:ectory)?|path|bucket|database|table|namespace|region)(?:id|name|slug)?$/
/** A first page needs no cursor, so an id that must be given is that of a parent, unless it is named as a position. */
const isParent = ({ name, path }: Field, schema: JsonSchema): boolean =>
  name.endsWith('id') &&
  !/^(?:last|oldest|newest|latest|after|before|since|start|from)/.test(name) &&
  Array.isArray(schema.required) &&
  schema.required.includes(path.join('.'))

/** A holder is judged by what it holds. */
const mayPage = (field: Field): boolean =>
  !FILTERS.test(field.name) &&
  !SCOPES.test(field.name) &&
  !admits(field, 'boolean') &&
  !field.parts?.some((part) => part.values || (HOLDERS.test(field.name) && part.properties?.size))

/** @param given The script's input. */
export function parametersOf(schema: JsonSchema, rule: Paging, given: Field[]): Parameters {
  const listed = fieldsOfSchema(schema, ({ name }) => HOLDERS.test(name))
  const isOpen = !listed.length
  const unlisted = given.filter(({ path }) => path.length === 1 && !listed.some((field) => isAt(field, path)))
  const declared = isOpen ? unlisted.map(({ path }) => fieldAt(path)) : listed
  const isSingle = (field: Field): boolean =>
    field.name === 'exclusivestartkey' || !admits(field, 'object', 'array', 'boolean')
  const first = (names: string): Field | undefined => named(declared, names).find(isSingle)
  const withResponse = named(declared, 'withresponse').find((field) => admits(field, 'boolean'))
  const always = { declared, isOpen, size: first(SIZES), withResponse }

  const ruled = (path: string | undefined): Field | undefined =>
    path ? (declared.find((field) => isAt(field, path.split('.'))) ?? fieldAt(path.split('.'))) : undefined
  if (rule.cursor || rule.page || rule.offset) {
    return {
      ...always,
      isIssued: isIssued(ruled(rule.cursor)),
      cursor: ruled(rule.cursor),
      page: ruled(rule.page),
      offset: ruled(rule.offset),
    }
  }
  const nested = fieldsOfSchema(schema, ({ path }) => path.length < 2)
  const pageNumber = declared.find((field) => isAt(field, ['page', 'number']))
  const isOther = ({ path }: Field): boolean => !always.size || !isAt(always.size, path)
  const others = [...listed, ...unlisted.filter(({ value }) => typeof value !== 'boolean')].filter(isOther)
  const [cursor, after] = [first(CURSORS), first('after startafter')]
  const isBackward = named(given, 'endingbefore beforeid').some(({ value }) => value)
  // As a text, `startAt` is a date or a key.
  const isPosition = (field: Field): boolean => field.name !== 'startat' || !admits(field, 'string')
  return {
    ...always,
    suspect:
      [...others, ...nested.filter(isOther)].find(isSuspect) ?? named(nested, `${CURSORS} skip limit`).find(isOther),
    unknown: others.find((field) => mayPage(field) && !isParent(field, schema)),
    cursor,
    isIssued: isIssued(cursor ?? after),
    afterId: isBackward ? undefined : first('startingafter afterid'),
    after,
    page: first('page pagenumber pagenum pageno pageindex') ?? pageNumber,
    offset: named(declared, 'offset skip startat startindex').filter(isSingle).find(isPosition),
  }
}
