/** OpenAPI's ways of writing a value as text. */
import { isNode, type Node } from '../spec/document.ts'

export type Pair = [name: string, value: string]
type Escape = (text: string) => string

const DELIMITERS: Record<string, string> = { spaceDelimited: '%20', pipeDelimited: '%7C' }

export const escapeUri: Escape = (text) => encodeURIComponent(text.toWellFormed())

/** Leaves the reserved characters that cannot end a query's value or change what it means. */
const escapeUnreserved: Escape = (text) => escapeUri(text).replace(/%(2F|3A|3F|40|24|2C|5B|5D)/g, decodeURIComponent)

/** Bytes that have to travel as text do so as base64. */
export function textOf(value: unknown): string {
  if (value instanceof Uint8Array) return Buffer.from(value).toString('base64')
  return typeof value === 'object' && value !== null ? jsonOf(value) : `${value ?? ''}`
}

/** JSON.stringify has no way to write a BigInt, so each goes through it as a string that no script can guess. */
const BIGINT = crypto.randomUUID()
const MARKED_BIGINT = new RegExp(`"${BIGINT}(-?\\d+)"`, 'g')

export const jsonOf = (value: unknown): string =>
  JSON.stringify(value, (_key, member) => {
    if (typeof member === 'bigint') return BIGINT + member
    return member instanceof Uint8Array ? textOf(member) : member
  }).replace(MARKED_BIGINT, '$1')

const pairsOf = (value: Node, escaped: Escape): Pair[] =>
  Object.entries(value).map(([key, member]) => [escaped(key), escaped(textOf(member))])

function itemsOf(value: unknown, explode: boolean, escaped: Escape): string[] {
  if (!isNode(value)) return [value].flat().map((item) => escaped(textOf(item)))
  return pairsOf(value, escaped).flatMap((pair) => (explode ? pair.join('=') : pair))
}

/** `filter[tags][0]=a`, as the frameworks that take `deepObject` read it. */
const deepPairs = (name: string, value: unknown, escaped: Escape): Pair[] =>
  isNode(value) || Array.isArray(value)
    ? Object.entries(value).flatMap(([key, member]) => deepPairs(`${name}%5B${escapeUri(key)}%5D`, member, escaped))
    : [[name, escaped(textOf(value))]]

/** For a query, a cookie or a form. The pairs come escaped. */
export function formPairs(
  name: string,
  value: unknown,
  { style = 'form', explode = style === 'form', allowReserved }: Node,
): Pair[] {
  const escaped = allowReserved ? escapeUnreserved : escapeUri
  const key = escapeUri(name)
  if (style === 'deepObject') return deepPairs(key, value, escaped)
  if (!explode) return [[key, itemsOf(value, false, escaped).join(DELIMITERS[style] ?? ',')]]
  const members = isNode(value) ? Object.entries(value) : [[name, value] as const]
  return members.flatMap(([each, member]) =>
    [member].flat().map((item): Pair => [escapeUri(each), escaped(textOf(item))]),
  )
}

export const joinPairs = (pairs: Pair[], separator: string): string =>
  pairs.map((pair) => pair.join('=')).join(separator)

export function pathText(name: string, value: unknown, { style, explode = false }: Node): string {
  if (style === 'matrix') return `;${joinPairs(formPairs(name, value, { explode }), ';')}`
  const items = itemsOf(value, explode, escapeUri)
  return style === 'label' ? `.${items.join(explode ? '.' : ',')}` : items.join(',')
}

export const headerText = (value: unknown, { explode = false }: Node): string =>
  itemsOf(value, explode, String).join(',')
