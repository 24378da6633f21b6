/** Ranks tools by their names and descriptions. It reads no schema. */
import MiniSearch from 'minisearch'
import { createPacer } from '../run/pacing.ts'
import type { ToolBinding } from '../tools/binding.ts'
import type { Catalogue } from '../tools/catalogue.ts'
import { wordsOf } from './words.ts'

const MAX_RESULTS = 8
const MAX_QUERY_WORDS = 16
const MAX_INDEXED_CHARS = 2000
/** A match this much weaker than the best is noise. */
const MIN_SHARE_OF_BEST = 0.1

const STOP_WORDS = new Set(
  'a an and are as at be by for from how i in is it me my of on or that the this to with'.split(' '),
)

/** Crude, but the same for a query and a tool: `creating`, `created` and `creates` all meet `create`. */
function stem(word: string): string {
  const singular = word.replace(/(?<=..)ies$/, 'y').replace(/(?<=..[^su])s$/, '')
  return singular.replace(/(?<=...)(?:ing|ed|e)$/, '')
}

const termsOf = (text: string): string[] =>
  wordsOf(text)
    .filter((word) => !STOP_WORDS.has(word))
    .map(stem)

const documentOf = ({ name, description, tool }: ToolBinding) => ({
  id: name,
  name,
  aliases: tool.aliases?.filter((alias) => !termsOf(name).join().endsWith(termsOf(alias).join())).join(' '),
  description: description.slice(0, MAX_INDEXED_CHARS),
})

async function buildIndex(tools: ToolBinding[]): Promise<MiniSearch> {
  const index = new MiniSearch({ fields: ['name', 'aliases', 'description'], tokenize: termsOf })
  const pace = createPacer()
  for (const tool of tools) {
    index.add(documentOf(tool))
    await pace(0)
  }
  return index
}

/** Kept against the first tool, since each run with skills has a catalogue of its own around the same tools. */
const indexes = new WeakMap<object, { tools: ToolBinding[]; index: Promise<MiniSearch> }>()

function indexOf(tools: ToolBinding[]): Promise<MiniSearch> {
  const key = tools[0] ?? tools
  const kept = indexes.get(key)
  if (kept?.tools.length === tools.length && kept.tools.every((tool, at) => tool === tools[at])) return kept.index
  const index = buildIndex(tools)
  indexes.set(key, { tools, index })
  return index
}

/** The best matches, the best first. A tool's exact name always finds it. */
export async function rank(catalogue: Catalogue, query: string): Promise<ToolBinding[]> {
  const { bindings, skillNames } = catalogue
  const firstSkill = bindings.length - skillNames.length
  const index = await indexOf(bindings.slice(0, firstSkill))
  const terms = [...new Set(termsOf(query))].slice(0, MAX_QUERY_WORDS)

  const skills = bindings.slice(firstSkill).map(documentOf)
  index.addAll(skills)
  const hits = index.search(query, {
    tokenize: () => terms,
    boost: { name: 3, aliases: 2 },
    prefix: (term) => term.length > 2,
    fuzzy: (term) => (term.length > 3 && !/\d/.test(term) ? 0.25 : false),
    maxFuzzy: 2,
  })
  index.removeAll(skills)

  const strong = hits.slice(0, MAX_RESULTS).filter(({ score }) => score >= (hits[0]?.score ?? 0) * MIN_SHARE_OF_BEST)
  const found = [query.trim(), ...strong.map(({ id }) => id)].flatMap((name) => catalogue.find(name) ?? [])
  return [...new Set(found)].slice(0, MAX_RESULTS)
}
