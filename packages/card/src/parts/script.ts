import { html, type TemplateResult } from 'lit'
import { type ParsedToken, type ParseOptions, parse } from 'sugar-high/core'
import * as python from 'sugar-high/lang/python'
import * as typescript from 'sugar-high/lang/typescript'
import { inBlocks } from './blocks.ts'
import { plain } from './words.ts'

/** A longer script is shown whole, without colour. */
const MAX_HIGHLIGHTED_CHARS = 30_000

function linesOf(source: string, language: string): (readonly ParsedToken[])[] {
  const lines = source.split('\n')
  const syntax: ParseOptions = language === 'python' ? python : { ...typescript, jsx: false }
  const parsed = source.length > MAX_HIGHLIGHTED_CHARS ? [] : parse(source, syntax).lines
  // A person approves on the strength of this text, so colour is used only where the tokens spell the line exactly.
  return lines.map((line, index) => {
    const tokens = parsed[index]?.tokens ?? []
    return tokens.map(({ value }) => value).join('') === line ? tokens : [{ type: 'identifier', value: line }]
  })
}

const token = ({ type, value }: ParsedToken): unknown =>
  type === 'identifier' || type === 'space' ? value : html`<span class=${type}>${value}</span>`

export function script(source: string, language: string, failingLine?: number): TemplateResult {
  const lines = linesOf(plain(source).replaceAll('\r\n', '\n').trimEnd(), language)
  const draw = (tokens: readonly ParsedToken[], index: number): TemplateResult =>
    index + 1 === failingLine
      ? html`<mark class="line" data-line=${index + 1} title="The script failed here"><code>${tokens.map(token)}</code></mark>`
      : html`<div class="line" data-line=${index + 1}><code>${tokens.map(token)}</code></div>`
  return html`<div class="pane script" tabindex="0" role="group" aria-label="Script">
    ${inBlocks(lines, (tokens) => [tokens], draw)}
  </div>`
}
