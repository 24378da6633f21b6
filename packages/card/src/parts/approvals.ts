import { html, nothing, type TemplateResult } from 'lit'
import { guard } from 'lit/directives/guard.js'
import { repeat } from 'lit/directives/repeat.js'
import type { ApprovalView } from '../run/view.ts'
import { figure, json, plain } from './words.ts'

type Decide = (approvals: ApprovalView[], approved: boolean) => void

function buttons(asked: ApprovalView[], suffix: string, decide: Decide): TemplateResult {
  // The second click of a double click could land on the next approval, as it moves up.
  const answer = (approved: boolean) => (click: MouseEvent) => click.detail < 2 && decide(asked, approved)
  return html`<span class="choices">
    <button @click=${answer(false)}>Decline${suffix}</button>
    <button class="approve" @click=${answer(true)}>Approve${suffix}</button>
  </span>`
}

/** The input is never clipped: it is what the person agrees to. */
const question = (approval: ApprovalView, decide: Decide): TemplateResult =>
  html`<div class="approval" role="group" aria-label="Approval for ${plain(approval.tool)}">
    <span>Allow <b>${plain(approval.tool)}</b> with this input?</span>
    <pre class="pane" tabindex="0">${plain(json(approval.input))}</pre>
    ${buttons([approval], '', decide)}
  </div>`

/** Keyed by id, so that a focused button never comes to stand for another call. */
export const approvals = (pending: ApprovalView[], decide: Decide): TemplateResult =>
  html`<div class="approvals">
    <div class="questions">
      ${repeat(
        pending,
        ({ id }) => id,
        (approval) => guard([approval.tool, approval.input], () => question(approval, decide)),
      )}
    </div>
    ${pending.length > 1 ? buttons(pending, ` all ${figure(pending.length)}`, decide) : nothing}
  </div>`
