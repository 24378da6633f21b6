/** What a page may be saying under names that are not known here. None of it is acted on, but it forbids a guess. */
import { SKETCH_DEPTH } from '../protocol/paging.ts'
import { isRecord } from '../schema/schema-node.ts'
import { countOf, type Field, fold, isBlank, named } from './fields.ts'

const ONWARD = /next|cursor|continu|resume|marker|bookmark|scroll|after|pag.*token|more|truncat|exceed|remaining|capped/
const FINAL = /^(?:is)?(?:complete|finished|exhausted|final|eof|end(?:of.+)?)$/
const BACKWARD = /prev|before|^start|^first|^current|sync|delta/
const TOTAL = /total|found|matches|^n(?:um|b)(?!er)|count$/
const MEASURE = /amount|price|cost|bytes|time|duration|ms$|token|account/
/** All that a page with its list left out has to say. */
const ENVELOPE = /pag|limit|size|offset|count|total|^(?:ok|success|status|code|took|kind|object|etag|type)$/

/** As an API writes "none" or "no". In a sketch a list starts with its length. */
const isNothing = (value: unknown): boolean =>
  !(Array.isArray(value) ? value[0] : value) || value === 'false' || value === '0'

/** A sketch has only a list's first and last items, and the next page's link may be between them. */
const mayLinkOn = ({ name, value }: Field): boolean =>
  /^links?$/.test(name) && Array.isArray(value) && (value[0] > 2 || /next/i.test(value[1]))

const isUnread = (field: Field): boolean => field.path.length >= SKETCH_DEPTH && isBlank(field)

function isOnward(field: Field, sent: Field[]): boolean {
  const { name, value } = field
  if (FINAL.test(name)) return value === false
  if (!ONWARD.test(name) || BACKWARD.test(name) || isNothing(value)) return false
  if (isRecord(value)) return name.startsWith('next') && !Object.values(value).every(isNothing)
  return value === true || !sent.some((each) => each.value === value)
}

/** A field that does not repeat the input, and could lead to another page, or says that there is one. */
export const leadIn = (fields: Field[], sent: Field[]): Field | undefined =>
  fields.find((field) => mayLinkOn(field) || isUnread(field) || isOnward(field, sent))

/** A field that counts more pages than one, more items than `count`, or a limit that they fill. */
export const greaterCountIn = (fields: Field[], count: number): Field | undefined =>
  fields.find(({ path, name, value }) => {
    const label = name === 'value' ? fold(path.at(-2) ?? '') : name
    const number = countOf(value) ?? 0
    if (/pages$|pagecount$/.test(label)) return number > 1
    if (/^limit$|perpage$|^pagesize$/.test(label)) return number > 0 && count >= number
    return TOTAL.test(label) && !MEASURE.test(label) && number > count
  })

/** Whether a page with no list is an empty one, and not another kind of answer. */
export const isEmptyPage = (fields: Field[]): boolean =>
  fields.some(({ value }) => isRecord(value)) &&
  fields.every(
    ({ name, value }) =>
      !Array.isArray(value) && (isRecord(value) || typeof value === 'string' || !value || ENVELOPE.test(name)),
  )

const isFailure = ({ value }: Field): boolean =>
  /^[45]\d\d$|^(?:error|fail|rate.?limit|unauthori|forbidden)|denied|_limit$|limit (?:exceed|reach)|too many|try again|timed? ?out|unavailable/i.test(
    isRecord(value) ? '' : `${value}`,
  )

const FAULTS = `error errors errcode errorcode iserror incompleteresults incompletesearch incompletereason islimited timedout
  terminatedearly unreachable cut`

/** A field that says that the page is not whole. */
export const faultIn = (fields: Field[]): Field | undefined =>
  named(fields, FAULTS).find(({ value }) => !isNothing(value)) ??
  named(fields, 'failed').find(({ path, value }) => path.includes('_shards') && value) ??
  named(fields, 'status').find(({ value }) => value === 'partial' || value === 'truncated') ??
  named(fields, 'ok success').find(({ value }) => value === false) ??
  // Beside items, a status may be that of what they belong to, such as a build.
  (fields.some(({ value }) => Array.isArray(value) && value[0])
    ? undefined
    : named(fields, 'status statuscode code message detail').find(isFailure))
