import { html, type TemplateResult } from 'lit'

/** The pane is a reversed column, in which a browser swaps these two keys. */
function jump(press: KeyboardEvent): void {
  if (press.key !== 'Home' && press.key !== 'End') return
  const pane = press.currentTarget as HTMLElement
  pane.scrollTop = press.key === 'Home' ? -pane.scrollHeight : 0
  press.preventDefault()
}

/** A pane that stays at its end as it grows, until the reader scrolls up. */
export const tail = (label: string, content: TemplateResult): TemplateResult =>
  html`<div class="pane tail" tabindex="0" role="group" aria-label=${label} @keydown=${jump}>${content}</div>`
