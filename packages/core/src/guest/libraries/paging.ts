/** The guest's half of `sdk.all`. `protocol/paging.ts` says how the work is shared. */
import { type PageAnswer, type PageQuestion, type Paging, SKETCH_DEPTH, type Sketch } from '../../protocol/paging.ts'

type Fields = Record<string, unknown>
type Exchange = (kind: 'call' | 'ask', name: string, input: unknown) => Promise<unknown>

const MAX_KEYS = 200
const MAX_CHARS = 16_000
const MARK_CHARS = 1000

const isFields = (value: unknown): value is Fields => Object.prototype.toString.call(value) === '[object Object]'

function markOf(list: unknown[]): string {
  const ends = JSON.stringify([list[0], list.at(-1)], (_, value) => (typeof value === 'bigint' ? `${value}` : value))
  return ends.length + ends.slice(0, MARK_CHARS) + ends.slice(-MARK_CHARS)
}

function sketch(value: unknown, depth = SKETCH_DEPTH): Sketch {
  if (typeof value === 'bigint') return `${value}`
  if (typeof value === 'string') return value.length > MAX_CHARS ? {} : value
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) {
    const last = value.at(-1)
    const ends = [last?.id, value[0]?.id, isFields(last) ? Object.values(last)[0] : last]
    return [value.length, markOf(value), ...ends.map((each) => (Array.isArray(each) ? {} : sketch(each, 0)))]
  }
  if (depth <= 0 || !isFields(value)) return {}
  const keys = Object.keys(value).slice(0, MAX_KEYS)
  return Object.fromEntries(keys.map((key) => [key, sketch(value[key], depth - 1)]))
}

function merged(base: unknown, change: unknown): unknown {
  if (!isFields(base) || !isFields(change)) return change
  return { ...base, ...Object.fromEntries(Object.keys(change).map((key) => [key, merged(base[key], change[key])])) }
}

async function all(exchange: Exchange, name: string, input: unknown, rule?: Paging) {
  if (typeof name !== 'string' || !isFields(input)) {
    throw new TypeError(
      'sdk.all takes the name of a tool and its input, as in sdk.all("orders.list", { state: "open" }).',
    )
  }
  const opening: PageQuestion = { name, input: sketch(input), rule }
  const items: unknown[] = []
  let answer = (await exchange('ask', 'page', JSON.stringify(opening))) as PageAnswer
  while (answer.change) {
    const question: PageQuestion = { ...opening, progress: answer.progress }
    let page: unknown
    try {
      page = await exchange('call', name, merged(input, answer.change))
    } catch (thrown) {
      if (!answer.mayFail) throw thrown
      const error = thrown as Error & { status?: number }
      question.failure = { name: error.name, message: sketch(error.message), status: error.status }
    }
    question.page = sketch(page)
    answer = (await exchange('ask', 'page', JSON.stringify(question))) as PageAnswer
    const list = answer.items?.reduce((holder, key) => (holder as Fields)[key], page) ?? []
    for (const item of list as unknown[]) items.push(item)
  }
  return items
}

export default { all }
