const FENCE = /^[ \t]*(?:`{3,}|~{3,})[ \t]*([\w+-]*)[^`\n]*$/
const CODE_TAG = /^(?:|tsx?|typescript|jsx?|mjs|javascript|node|py|python3?)$/i

const blank = (text: string): string => text.replace(/[^\n]/g, ' ')

/**
 * Takes a script out of its Markdown fences, with the prose around them, and drops a byte-order mark and a `#!` line.
 * Every line and column stays where it was.
 */
export function unfence(source: string): string {
  const text = source.replace(/^\uFEFF?(?:#!.*)?/, '')
  if (!text.includes('```') && !text.includes('~~~')) return text

  const lines = text.split('\n')
  const opening = lines.findIndex((line) => line.length < 80 && FENCE.test(line))
  const before = lines.slice(0, opening).join('\n')
  // A fence within a template literal, a block comment or a Python string belongs to the script.
  const isQuoted = /\/\*|"""|'''/.test(before) || before.split('`').length % 2 === 0
  if (opening < 0 || isQuoted) return unfenceOneLine(text)

  let block: 'code' | 'other' | undefined
  const kept = lines.map((line) => {
    const fence = line.length < 80 ? FENCE.exec(line) : null
    if (!fence) return block === 'code' ? line : ''
    block = block ? undefined : CODE_TAG.test(fence[1] as string) ? 'code' : 'other'
    return ''
  })
  const code = kept.join('\n')
  if (!code.trim()) return text
  return block ? code.replace(/(?<!`)`{3,}\s*$/, '') : code
}

function unfenceOneLine(text: string): string {
  const trimmed = text.trim()
  if (!trimmed.startsWith('```') || !trimmed.endsWith('```')) return text
  const start = text.indexOf('```')
  const [opening = ''] = /^`{3}(?:(?:typescript|javascript|python|ts|js|py)\s)?/.exec(trimmed) ?? []
  return blank(text.slice(0, start + opening.length)) + trimmed.slice(opening.length, -3)
}
