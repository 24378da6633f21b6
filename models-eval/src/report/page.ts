import type { JudgedRun, Results } from '../rating/results.ts'
import { MODE_NAMES, seconds, whole } from './figures.ts'
import { html, Markup } from './markup.ts'
import { type Axis, colourOf, plot } from './plot.ts'
import { introductionOf, type Table, tablesOf, taskTable } from './tables.ts'

const STYLE = new Markup(`
:root { color-scheme: light dark; --faint: color-mix(in srgb, CanvasText 14%, Canvas); }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 82rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin: 2rem 0 0; }
p { margin: .25rem 0 .75rem; overflow-wrap: anywhere; }
.scroll { overflow-x: auto; }
table { border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .7rem .35rem 0; text-align: left; vertical-align: top; border-bottom: 1px solid var(--faint); }
th { vertical-align: bottom; }
td:first-child { white-space: nowrap; }
td small { display: block; opacity: .7; white-space: nowrap; }
pre { white-space: pre-wrap; overflow-wrap: anywhere; background: var(--faint); padding: .6rem; }
summary { cursor: pointer; overflow-wrap: anywhere; }
details details { margin-left: 1.2rem; }
.plots { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr)); gap: 1.5rem; }
.legend { display: flex; flex-wrap: wrap; gap: .2rem 1.2rem; padding: 0; list-style: none; }
.legend b { display: inline-block; width: 1.5em; border-radius: 1em; color: white; text-align: center; }
svg text { font-size: 11px; text-anchor: middle; fill: currentColor; }
.grid { stroke: var(--faint); }
.interval { stroke: currentColor; opacity: .35; }
.pair { stroke: currentColor; stroke-dasharray: 4 3; fill: none; }
.mark text { font-weight: bold; }
.mark circle { fill: currentColor; stroke: Canvas; }
.mark rect { fill: Canvas; stroke: currentColor; stroke-width: 1.5; }
`)

const AXES: Axis[] = [
  { figure: 'tokens', title: 'Tokens for one task', format: whole },
  { figure: 'wallMs', title: 'Time for one task', format: seconds },
]

/** A figure's interval goes on a line of its own. */
function cell(text: string): Markup {
  const [, figure = text, interval] = /^(.{1,30}) \(([\dn][^()]*)\)$/.exec(text) ?? []
  return html`<td>${figure}${interval && html` <small>(${interval})</small>`}</td>`
}

const table = ({ title, caption, columns, rows }: Table): Markup => html`<h2>${title}</h2><p>${caption}</p>
<div class="scroll"><table><thead><tr>${columns.map((name) => html`<th>${name}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr>${row.map(cell)}</tr>\n`)}</tbody></table></div>`

const plots = ({ models }: Results): Markup => html`<h2>Right answers against cost</h2>
<p>● is code mode, and □ is direct calls. Higher and further left is better. Thin lines are 95% intervals. What is unknown is not plotted.</p>
<div class="plots">${AXES.map((axis) => plot(models, axis))}</div>
<ul class="legend">${models.map(({ model }, index) => html`<li><b style="background: ${colourOf(index)}">${index + 1}</b> ${model}</li>`)}</ul>`

const run = ({ id, task, mode, repeat, fault, report, judgement }: JudgedRun): Markup => html`<details>
<summary>${task}, ${MODE_NAMES[mode].toLowerCase()}, repeat ${repeat}: ${fault ?? 'right'}</summary>
${report && html`<pre>${report}</pre>`}
${judgement?.verdict && html`<p>The judge: ${judgement.verdict.summary}</p>`}
${judgement?.failure && html`<p>The judge failed: ${judgement.failure}</p>`}
<p><a href="transcripts/${id}.json">Transcript</a></p></details>`

const runsByModel = ({ plan, runs }: Results): Markup[] =>
  plan.models.flatMap((id) => {
    const own = runs.filter(({ model }) => model === id)
    return own.length ? html`<details><summary>${id}</summary>${own.map(run)}</details>` : []
  })

/** One file, which runs no script and loads nothing. */
export const pageOf = (results: Results): string =>
  html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Models in code mode</title><style>${STYLE}</style></head>
<body><h1>Models in code mode</h1><p>${introductionOf(results)}</p>
${results.models.length > 0 && plots(results)}
${tablesOf(results).map(table)}
${results.models.length > 0 && table(taskTable(results))}
<h2>Each run</h2>${runsByModel(results)}
</body></html>
`.text
