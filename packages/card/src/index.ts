import { type DecisionDetail, ErrandCard } from './card.ts'

export { readRun } from './read-run.ts'
export type { ApprovalView, Attachment, CallView, LogLine, RunView } from './run/view.ts'
export type { DecisionDetail, ErrandCard }

declare global {
  interface HTMLElementTagNameMap {
    'errand-card': ErrandCard
  }
  interface GlobalEventHandlersEventMap {
    'errand-decision': CustomEvent<DecisionDetail>
  }
}

if (!customElements.get('errand-card')) customElements.define('errand-card', ErrandCard)
