/** Gives a name to each object type that declarations spell out more than once, as those of one server often do. */
import { typeName } from './render-type.ts'

/** Comments and strings are matched so as to be passed over. */
const TOKEN = /\/\*.*?\*\/|"(?:[^"\\]|\\.)*"|[{}]/g
/** A shorter type is not worth the reader's look elsewhere. */
const MIN_CHARS = 80
/** A tool's own parameters stay beside its name. */
const STAYS = /(?:\(input\??:| =) $/

interface Span {
  start: number
  end: number
}

function objectsIn(text: string): Map<string, Span[]> {
  const spans = new Map<string, Span[]>()
  const starts: number[] = []
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '{') starts.push(index)
    if (token !== '}') continue
    const span = { start: starts.pop() as number, end: index + 1 }
    const literal = text.slice(span.start, span.end)
    if (literal.length < MIN_CHARS || STAYS.test(text.slice(Math.max(0, span.start - 10), span.start))) continue
    if (!spans.get(literal)?.push(span)) spans.set(literal, [span])
  }
  return spans
}

/** The key that it stands under, or else the tool that it belongs to. */
function nameAt(text: string, { start, end }: Span): string {
  const before = text.slice(text.lastIndexOf('\n', start) + 1, start)
  const key = /(\w{1,40})"?\??: \(?$/.exec(before.slice(-50))?.[1]
  if (key) return text[end] === '[' ? key.replace(/ies$/, 'y').replace(/(?<!s)s$/, '') : key
  const tool = /^[^( ]*?(\w+)"?\]?\(/.exec(before)?.[1]?.replace(/^external_/, '') ?? 'shared'
  return `${tool} ${before.endsWith('Promise<') ? 'result' : 'part'}`
}

export function nameRepeats(declarations: string): string {
  const taken = new Set(declarations.match(/(?<=\btype )\w+/g))
  let text = declarations
  for (;;) {
    const saving = ([literal, { length }]: [string, Span[]]): number => (length - 1) * literal.length
    const repeats = [...objectsIn(text)].filter(saving)
    if (!repeats.length) return text
    const [literal, spans] = repeats.reduce((best, entry) => (saving(entry) > saving(best) ? entry : best))

    const stem = typeName(nameAt(text, spans[0] as Span))
    let name = stem
    for (let number = 2; taken.has(name); number++) name = stem + number
    taken.add(name)
    const kept = spans.map(({ end }, at) => text.slice(end, spans[at + 1]?.start))
    text = `type ${name} = ${literal}\n${[text.slice(0, spans[0]?.start), ...kept].join(name)}`
  }
}
