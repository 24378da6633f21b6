/** Counts the places from which a script calls a tool. It goes by the text alone, so that it serves every language. */
import { groupBy } from '../../base/group-by.ts'

/** The name of a function or a method, where it is declared or assigned. */
const DEFINED =
  /(?<=\b(?:function|def|async) )[\w$]+|(?<![\w$.])[\w$]+(?=\s*[=:]\s*(?:(?:async|function|lambda)\b|[(<]|[\w$]+\s*=>)|\([^()]{0,200}\)(?::[^{\n]{1,200})? \{)/g
const KEYWORD = /^(?:if|for|while|switch|catch|with|function|async)$/
/** A line, and those after it that are indented further. */
const BLOCK = /^([ \t]*).*(?:\n+\1[ \t)].*)*/
const MAX_BLOCK_CHARS = 2000
/** It may have type arguments. */
const CALLEE = /(?<![\w$.]|function |def )[\w$.]+(?=(?:<[^()\n]{1,200}>)?\()/g
const AWAITED = /(?<=\bawait )[\w$.]+/g
/** Whatever stands for the tools: their root, a namespace under another name, or the prefix of their global functions. */
const ROOT = /^(?:[\w$]*\.|external_)/

/** One name has several spellings: `issues.add_label`, `issues.addLabel`, `issues_addLabel`. */
const plain = (name: string): string => name.replace(/[._-]/g, '').toLowerCase()

const lastPart = (name: string): string => name.slice(name.lastIndexOf('.') + 1)

/** The text of each function, by its name. */
function functionsIn(source: string): Map<string, string> {
  const functions = new Map<string, string>()
  for (const { 0: name, index } of source.matchAll(DEFINED)) {
    if (KEYWORD.test(name) || functions.has(name)) continue
    const before = source.slice(Math.max(0, index - MAX_BLOCK_CHARS), index)
    const lead = before.slice(before.lastIndexOf('\n') + 1)
    const block = BLOCK.exec(lead + source.slice(index, index + MAX_BLOCK_CHARS))?.[0] ?? ''
    functions.set(name, block.slice(lead.length + name.length))
  }
  return functions
}

/** Whether a function that may call a tool is itself called from several places. */
function sharesACaller(source: string, callees: string[]): boolean {
  const ownCallees = callees.filter((callee) => !callee.startsWith('tools.'))
  const calls = groupBy(ownCallees, lastPart)
  const awaited = new Set(source.match(AWAITED)?.map(lastPart))
  const functions = functionsIn(source)
  return [...functions].some(([name, text]) => {
    if ((calls.get(name)?.length ?? 0) < 2) return false
    const callsAnother = text.match(CALLEE)?.some((callee) => functions.has(lastPart(callee)))
    return callsAnother || /\btools\b|\bexternal_/.test(text) || (awaited.has(name) && !text.includes('setTimeout'))
  })
}

/** Gives a function that counts for one tool. That gives nothing where one place may serve for several. */
export function siteCounter(source: string): (tool: string) => number | undefined {
  const callees = source.match(CALLEE) ?? []
  const isShared = sharesACaller(source, callees)
  const rooted = callees.filter((callee) => ROOT.test(callee))
  const byTool = groupBy(rooted, (callee) => plain(callee.replace(ROOT, '')))
  return (tool) => {
    const count = (byTool.get(plain(tool)) ?? byTool.get(plain(lastPart(tool))))?.length
    return isShared && count === 1 ? undefined : count
  }
}
