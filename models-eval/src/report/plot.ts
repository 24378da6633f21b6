import { MODES, type Mode } from '../capture/record.ts'
import type { Estimate } from '../rating/estimate.ts'
import type { ModelResult } from '../rating/results.ts'
import { type Format, MODE_NAMES, percent, shown } from './figures.ts'
import { html, type Markup } from './markup.ts'

export interface Axis {
  figure: 'tokens' | 'wallMs'
  title: string
  format: Format
}

interface Point {
  mode: Mode
  cost: Estimate
  correct: Estimate
}

const [WIDTH, HEIGHT] = [560, 360]
const [LEFT, RIGHT, TOP, BOTTOM] = [58, WIDTH - 32, 20, HEIGHT - 48]

/** Steps of the golden angle keep neighbours apart, however many models there are. */
export const colourOf = (index: number): string => `oklch(0.56 0.15 ${(255 + index * 137.5) % 360})`

/** Round numbers that enclose the values on a logarithmic scale. */
function ticksFor(values: number[]): number[] {
  const [min, max] = [Math.min(...values), Math.max(...values)]
  const steps = max / min > 300 ? [1] : [1, 2, 5]
  const all = Array.from({ length: 13 }, (_, power) => steps.map((step) => step * 10 ** (power - 1))).flat()
  return all.slice(
    all.findLastIndex((tick) => tick < min),
    all.findIndex((tick) => tick > max) + 1,
  )
}

/** Good models crowd together. Gives how far below its mark a label must go to be clear of those before it. */
function createLabelStack(): (x: number, y: number) => number {
  const taken: { x: number; y: number }[] = []
  return (x, y) => {
    let drop = -6
    while (taken.some((label) => Math.abs(label.x - x) < 13 && Math.abs(label.y - y - drop) < 12))
      drop += drop < 0 ? 21 : 12
    taken.push({ x, y: y + drop })
    return drop
  }
}

/** The share of right answers against a cost. A line joins each model's two modes. */
export function plot(models: ModelResult[], { figure, title, format }: Axis): Markup {
  const series = models.map((result) =>
    MODES.flatMap((mode): Point[] => {
      const { [figure]: cost, correct } = result[mode]
      return cost?.mean && correct ? [{ mode, cost, correct }] : []
    }),
  )
  const costs = series.flat().flatMap(({ cost }) => [cost.mean, ...(cost.interval ?? [])])
  if (!costs.length) return html`<p>${title}: unknown for every model.</p>`

  const ticks = ticksFor(costs.map((cost) => Math.max(cost, 1)))
  const [first, last] = [ticks[0] as number, ticks.at(-1) as number]
  const x = (cost: number): number =>
    Math.round(LEFT + ((RIGHT - LEFT) * Math.log(Math.max(cost, 1) / first)) / Math.log(last / first))
  const y = (share: number): number => Math.round(BOTTOM - (BOTTOM - TOP) * share)

  const labelDrop = createLabelStack()

  const whiskers = ({ cost, correct }: Point): Markup => {
    const across = cost.interval ? `M${x(cost.interval[0])} ${y(correct.mean)}H${x(cost.interval[1])}` : ''
    const upright = correct.interval ? `M${x(cost.mean)} ${y(correct.interval[0])}V${y(correct.interval[1])}` : ''
    return html`<path class="interval" d="${across}${upright}"/>`
  }
  const lines = (points: Point[], index: number): Markup => html`<g color="${colourOf(index)}">${points.map(whiskers)}
<polyline class="pair" points="${points.map(({ cost, correct }) => `${x(cost.mean)},${y(correct.mean)} `)}"/></g>`
  const marks = (points: Point[], index: number): Markup[] =>
    points.map(
      ({ mode, cost, correct }) =>
        html`<g class="mark ${mode}" color="${colourOf(index)}" transform="translate(${x(cost.mean)} ${y(correct.mean)})">
<title>${models[index]?.model}, ${MODE_NAMES[mode]}: ${shown(correct, percent)} right, ${shown(cost, format)}</title>
${mode === 'code' ? html`<circle r="5"/>` : html`<rect x="-4" y="-4" width="8" height="8"/>`}
<text x="10" y="${labelDrop(x(cost.mean), y(correct.mean))}">${index + 1}</text></g>`,
    )

  return html`<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Right answers against ${title.toLowerCase()}">
${[0, 0.25, 0.5, 0.75, 1].map((share) => html`<path class="grid" d="M${LEFT} ${y(share)}H${RIGHT}"/><text x="${LEFT - 22}" y="${y(share) + 4}">${percent(share)}</text>`)}
${ticks.map((tick) => html`<path class="grid" d="M${x(tick)} ${TOP}V${BOTTOM}"/><text x="${x(tick)}" y="${BOTTOM + 22}">${format(tick)}</text>`)}
<text x="${(LEFT + RIGHT) / 2}" y="${HEIGHT - 6}">${title} (logarithmic)</text>
<text transform="translate(11 ${(TOP + BOTTOM) / 2}) rotate(-90)">Right answers</text>
${series.map(lines)}${series.map(marks)}</svg>`
}
