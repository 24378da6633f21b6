/** A source is a top-level namespace of tools, such as one server's. Tools outside any make one source together. */
import { accessPath } from '../base/names.ts'
import { oneLine } from '../schema/notes.ts'
import type { ToolBinding } from '../tools/binding.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import { clip } from './gist.ts'

const MAX_ABOUT_CHARS = 400
const MIN_ABOUT_CHARS = 80
const MAX_ABOUTS_CHARS = 2000

/** By code unit, so that neither the order of arrival nor the locale changes a prompt. */
export const inOrder = (bindings: readonly ToolBinding[]): ToolBinding[] =>
  [...bindings].sort((a, b) => (a.name < b.name ? -1 : 1))

export const sourceOf = ({ name }: ToolBinding): string => name.slice(0, Math.max(0, name.indexOf('.')))

const depthOf = (prefix: string): number => prefix.split('.').length

/** What each map with an enabled tool says of itself, the outermost first. */
function aboutsOf({ abouts, bindings, naming }: Catalogue): { prefix: string; line: string }[] {
  return [...abouts]
    .filter(([prefix]) => bindings.some(({ name }) => name.startsWith(prefix)))
    .sort(([a], [b]) => depthOf(a) - depthOf(b) || (a < b ? -1 : 1))
    .map(([prefix, about]) => {
      const path = prefix ? accessPath(naming.namespace, prefix.slice(0, -1)) : naming.namespace
      return { prefix, line: `About ${path}: ${about}` }
    })
}

/** The whole text of one map. */
export const aboutOf = (catalogue: Catalogue, prefix: string): string | undefined =>
  aboutsOf(catalogue).find((about) => about.prefix === prefix)?.line

/** A line for each map that has a text. No text can end its line, or open a Markdown fence. */
export function aboutLines(catalogue: Catalogue): string[] {
  const abouts = aboutsOf(catalogue).slice(0, MAX_ABOUTS_CHARS / MIN_ABOUT_CHARS)
  const chars = Math.min(MAX_ABOUT_CHARS, MAX_ABOUTS_CHARS / abouts.length)
  const lines = abouts.map(({ line }) => oneLine(line).replace(/`{3,}/g, '`'))
  const advice = lines.some(({ length }) => length > chars) ? ['sdk.describe(namespace) gives the whole text.'] : []
  return [...lines.map((line) => clip(line, chars)), ...advice]
}
