import { html, nothing, type TemplateResult } from 'lit'
import type { CallView, RunView } from '../run/view.ts'
import { inBlocks } from './blocks.ts'
import { tail } from './tail.ts'
import { clipped, duration, plain } from './words.ts'

const stateOf = (call: CallView): unknown[] => Object.values(call)

/** A bar's place is worked out in CSS from the list's `--span`, so a row is not drawn again as time goes on. */
function row({ tool, summary, status, depth, startMs, durationMs, error, reused }: CallView): TemplateResult {
  const length = durationMs ?? 'var(--span)'
  return html`<div class="call ${status}" role="listitem" aria-level=${depth + 1} .style=${`--depth:${depth};--start:${startMs};--length:${length}`}>
    <span class="what" title=${plain(summary)}><b>${clipped(tool, 100)}</b> ${plain(summary)}</span>
    <span class="track"></span>
    <span class="status">${reused ? 'reused' : status}</span>
    <span class="duration">${durationMs ? duration(durationMs) : nothing}</span>
    ${error && status !== 'declined' ? html`<span class="why">${clipped(error, 500)}</span>` : nothing}
  </div>`
}

export const calls = (run: RunView): TemplateResult =>
  tail(
    'Calls',
    html`<div role="list" .style=${`--span:${Math.max(run.elapsedMs, 1)}`}>${inBlocks(run.calls, stateOf, row)}</div>`,
  )
