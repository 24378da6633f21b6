import { type CSSResultGroup, html, LitElement, nothing, type PropertyDeclarations, type PropertyValues } from 'lit'
import { guard } from 'lit/directives/guard.js'
import { approvals } from './parts/approvals.ts'
import { calls } from './parts/calls.ts'
import { header } from './parts/header.ts'
import { attachments, failure, images, logs, result } from './parts/output.ts'
import { script } from './parts/script.ts'
import { readRun } from './read-run.ts'
import type { ApprovalView, RunView } from './run/view.ts'
import { styles } from './styles.ts'

/** The `detail` of an `errand-decision` event: the first two arguments of `codeMode.resume`. */
export interface DecisionDetail {
  runId: string
  decisions: Record<string, boolean>
}

const section = (title: string, content: unknown): unknown =>
  content ? html`<section><h3>${title}</h3>${content}</section>` : nothing

function body(run: RunView): unknown[] {
  const { source, language, error, result: value } = run
  return [
    section('Script', source && guard([source, language, error?.line], () => script(source, language, error?.line))),
    section('Calls', run.calls.length && calls(run)),
    section('Logs', run.logs.length && logs(run.logs)),
    section('Images', run.images.length && images(run.images)),
    section('Result', value !== undefined && guard([run.runId, value], () => result(value))),
    section('Error', error && failure(error)),
  ]
}

/** `<errand-card>`: one run, drawn from its events alone. */
export class ErrandCard extends LitElement {
  static override styles: CSSResultGroup = styles
  static override properties: PropertyDeclarations = {
    // Setting the same array again, after a push, draws it too.
    events: { type: Array, hasChanged: () => true },
    open: { type: Boolean, reflect: true },
  }

  /** The run's events so far, in order. Set it as often as you like: the card draws at most once a frame. */
  declare events: readonly unknown[]
  /** Collapsed, the card shows its heading, its pending approvals and its attachments. */
  declare open: boolean

  #run = readRun([])

  constructor() {
    super()
    this.events = []
    this.open = false
  }

  protected override async scheduleUpdate(): Promise<void> {
    if (this.hasUpdated && !document.hidden) await new Promise(requestAnimationFrame)
    super.scheduleUpdate()
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement
    const failingLine = this.#run.error?.line
    this.#run = readRun(this.events)
    super.update(changed)
    // An answered approval takes its buttons with it, and the keyboard must not lose its place.
    if (focused && !focused.isConnected) this.#find('.toggle')?.focus({ preventScroll: true })
    if (changed.has('open') || failingLine !== this.#run.error?.line) this.#revealFailingLine()
  }

  protected override render(): unknown {
    const run = this.#run
    if (run.status === 'empty') return nothing
    return html`<article>
      ${header(run, this.open, this.#toggle)}
      ${this.open ? body(run) : nothing}
      ${run.approvals.length ? approvals(run.approvals, this.#decide) : nothing}
      ${run.attachments.length ? attachments(run.attachments) : nothing}
    </article>`
  }

  #find(selector: string): HTMLElement | null {
    return this.renderRoot.querySelector(selector)
  }

  /** Scrolls the script's pane alone, where `scrollIntoView` would move the page too. */
  #revealFailingLine(): void {
    const [pane, line] = [this.#find('.script'), this.#find('mark')]
    if (!pane || !line) return
    pane.scrollTop += line.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 2
  }

  readonly #toggle = (): void => {
    this.open = !this.open
  }

  readonly #decide = (asked: ApprovalView[], approved: boolean): void => {
    const decisions = Object.fromEntries(asked.map(({ id }) => [id, approved]))
    const detail: DecisionDetail = { runId: this.#run.runId, decisions }
    this.dispatchEvent(new CustomEvent('errand-decision', { detail, bubbles: true, composed: true }))
  }
}
