import { html, type TemplateResult } from 'lit'
import { guard } from 'lit/directives/guard.js'

const BLOCK_ROWS = 25

/**
 * A long list in blocks. The browser lays out only those in view, yet find-in-page and screen readers reach every row.
 * @param stateOf A block is drawn again only if this changes for one of its rows.
 */
export function inBlocks<Row>(
  rows: Row[],
  stateOf: (row: Row) => unknown[],
  draw: (row: Row, index: number) => unknown,
): TemplateResult[] {
  return Array.from({ length: Math.ceil(rows.length / BLOCK_ROWS) }, (_, index) => {
    const first = index * BLOCK_ROWS
    const block = rows.slice(first, first + BLOCK_ROWS)
    const state: unknown[] = []
    for (const row of block) state.push(...stateOf(row))
    return html`<div class=${rows.length > 4 * BLOCK_ROWS ? 'block' : ''} role="none" .style=${`--rows:${block.length}`}>${guard(
      state,
      () => block.map((row, offset) => draw(row, first + offset)),
    )}</div>`
  })
}
