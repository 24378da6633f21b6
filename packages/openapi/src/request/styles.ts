/** OpenAPI's ways of writing a value as text. */
import { ToolError } from '@errand/core'
import { uint8ArrayToBase64 } from 'uint8array-extras'
import { isNode, type Node } from '../spec/document.ts'

export type Pair = [name: string, value: string]
type Escape = (text: string) => string

const DELIMITERS: Record<string, string> = { spaceDelimited: '%20', pipeDelimited: '%7C', tabDelimited: '%09' }

export const escapeUri: Escape = (text) => encodeURIComponent(text.toWellFormed())

/** Decodes the escapes that are valid, and leaves the rest. */
export const unescapeUri: Escape = (text) =>
  new URLSearchParams(`text=${text.replace(/[+&]/g, encodeURIComponent)}`).get('text') as string

/** For `allowReserved`. Each leaves the escapes that a text has, and the characters that cannot end it or change what it means. */
const escapeInQuery: Escape = (text) =>
  escapeUri(text).replace(/%(2F|3A|3F|40|24|2C|5B|5D|25(?=[\da-f]{2}))/gi, decodeURIComponent)
const escapeInPath: Escape = (text) => escapeUri(text).replace(/%(3A|40|24|2C|25(?=[\da-f]{2}))/gi, decodeURIComponent)

/** The `cookie` style escapes nothing, but a value must not start another cookie. */
const escapeInCookie: Escape = (text) => text.replace(/[^!-:<-~]+/g, escapeUri)

/** Bytes that have to travel as text do so as base64. */
export function textOf(value: unknown): string {
  if (value instanceof Uint8Array) return uint8ArrayToBase64(value)
  return typeof value === 'object' && value !== null ? jsonOf(value) : `${value ?? ''}`
}

/** JSON.stringify has no way to write a BigInt, so each goes through it as a string that no script can guess. */
export function jsonOf(value: unknown): string {
  const mark = crypto.randomUUID()
  const json = JSON.stringify(value, (_key, member) => {
    if (typeof member === 'bigint') return mark + member
    return member instanceof Uint8Array ? textOf(member) : member
  })
  return json.includes(mark) ? json.replace(new RegExp(`"${mark}(-?\\d+)"`, 'g'), '$1') : json
}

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

/** Unlike a comma, these delimiters are themselves escaped, so one within an item cannot be told from them. */
function joinItems(name: string, value: unknown, items: string[], delimiter = ','): string {
  if (delimiter === ',' || typeof value !== 'object' || !items.some((item) => item.includes(delimiter)))
    return items.join(delimiter)
  throw new ToolError(
    `Nothing was sent: an item of ${name} holds ${JSON.stringify(unescapeUri(delimiter))}, which this operation takes to end an item.`,
  )
}

/** For a query, a cookie or a form. The pairs come escaped. */
export function formPairs(
  name: string,
  value: unknown,
  { style = 'form', explode = style === 'form' || style === 'cookie', allowReserved }: Node,
): Pair[] {
  const escaped = style === 'cookie' ? escapeInCookie : allowReserved ? escapeInQuery : escapeUri
  const key = escapeUri(name)
  if (style === 'deepObject') return deepPairs(key, value, escaped)
  if (!explode) return [[key, joinItems(name, value, itemsOf(value, false, escaped), DELIMITERS[style])]]
  const members = isNode(value) ? Object.entries(value) : [[name, value] as const]
  return members.flatMap(([each, member]) =>
    [member].flat().map((item): Pair => [escapeUri(each), escaped(textOf(item))]),
  )
}

export const joinPairs = (pairs: Pair[], separator: string): string =>
  pairs.map((pair) => pair.join('=')).join(separator)

export function pathText(name: string, value: unknown, { style, explode = false, allowReserved }: Node): string {
  if (style === 'matrix') return `;${joinPairs(formPairs(name, value, { explode }), ';')}`
  const items = itemsOf(value, explode, allowReserved ? escapeInPath : escapeUri)
  return style === 'label' ? `.${items.join(explode ? '.' : ',')}` : items.join(',')
}

export const headerText = (value: unknown, { explode = false }: Node): string =>
  itemsOf(value, explode, String).join(',')
