import { html, nothing, type TemplateResult } from 'lit'
import type { CallView, RunView } from '../run/view.ts'
import { clipped, counted, duration, figure } from './words.ts'

const STATUS_WORDS: Record<RunView['status'], string> = {
  empty: '',
  running: 'Running',
  waiting: 'Needs approval',
  completed: 'Completed',
  failed: 'Failed',
}

function toolsOf(calls: CallView[]): string[] {
  const counts = new Map<string, number>()
  for (const { tool } of calls) counts.set(tool, (counts.get(tool) ?? 0) + 1)
  return [...counts].map(([tool, count]) => clipped(tool, 100) + (count > 1 ? ` ×${figure(count)}` : ''))
}

export function header(run: RunView, open: boolean, toggle: () => void): TemplateResult {
  const tally = (status: CallView['status'], word: string): string | 0 => {
    const { length } = run.calls.filter((call) => call.status === status)
    return length && `${figure(length)} ${word}`
  }
  const facts = [
    counted(run.calls.length, 'call'),
    toolsOf(run.calls).join(', '),
    tally('running', 'running'),
    tally('error', 'failed'),
    run.practice && 'sample data',
  ]
  return html`<header>
    <button class="toggle" aria-expanded=${open} @click=${toggle}>
      <span class="intent">${clipped(run.intent, 500) || 'Script'}</span>
      <span class="facts">${facts.filter(Boolean).join(' · ')}</span>
    </button>
    <span class="elapsed">${run.status === 'completed' || run.status === 'failed' ? duration(run.elapsedMs) : nothing}</span>
    <span class="badge ${run.status}" role="status">${STATUS_WORDS[run.status]}</span>
  </header>`
}
