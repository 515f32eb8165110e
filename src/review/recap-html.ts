import type { Grid } from './grid'
import { across, type HpChart, hpTable, pathOf } from './hp-chart'
import { type Recap, roundsIn } from './recap'

const text = (words: string | number): string => `${words}`.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

const each = <Item>(items: readonly Item[], write: (item: Item) => string): string => items.map(write).join('')

const STYLE = `
:root { color-scheme: light dark; --party: light-dark(#245f8f, #7fb1d8); --foes: light-dark(#ad3226, #e8736a) }
body { max-width: 42rem; margin: 0 auto; padding: 1rem; font: 1.0625rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere;
  background: light-dark(#f4ecdc, #15110e); color: light-dark(#251d15, #f1e7d6) }
h1, h2, h3 { font-family: Georgia, serif; line-height: 1.2 }
.notes { white-space: pre-line }
figure { margin: 1rem 0 }
svg { width: 100%; height: 12rem }
path { fill: none; stroke: currentColor; stroke-width: 3; vector-effect: non-scaling-stroke }
.round { stroke: #8884; stroke-width: 1 }
.party { color: var(--party) }
.foes { color: var(--foes); stroke-dasharray: 7 3 }
.table { margin: 1rem 0; overflow-x: auto; overflow-wrap: normal }
table { width: 100%; border-collapse: collapse }
caption { font-weight: 700; text-align: left }
th, td { padding: 0.25rem 0.5rem; border-top: 1px solid #8886; text-align: left }
`

const table = ({ caption, head, rows }: Grid): string => `<div class="table"><table><caption>${text(caption)}</caption>
<tr>${each(head, (cell) => `<th scope="col">${text(cell)}</th>`)}</tr>
${each(rows, ([first = '', ...rest]) => `<tr><th scope="row">${text(first)}</th>${each(rest, (cell) => `<td>${text(cell)}</td>`)}</tr>\n`)}</table></div>
`

function figure(chart: HpChart): string {
  if (chart.lines.length === 0) return ''
  const key = chart.lines.map(
    ({ name, side }) => `<b class="${side}">${text(name)} (${side === 'foes' ? 'dashed' : 'solid'})</b>`,
  )
  return `<figure><svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label="Hit points left, as in the table below">
${each(chart.rounds, ({ at }) => `<path class="round" d="M${across(chart, at)} 0V100"/>`)}
${each(chart.lines, (line) => `<path class="${line.side}" d="${pathOf(chart, line)}"/>`)}
</svg><figcaption>Hit points left, from ${chart.most} down to 0, with a rule at each round: ${key.join(', ')}</figcaption></figure>
${table(hpTable(chart))}`
}

/** One page that loads nothing and runs nothing. */
export const htmlOf = ({ title, lines, notes, fights, tables }: Recap): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${text(title)}</title>
<style>${STYLE}</style>
<main>
<h1>${text(title)}</h1>
<ul>${each(lines, (line) => `<li>${text(line.text)}</li>\n`)}</ul>
${notes ? `<p class="notes">${text(notes)}</p>` : ''}
${each(
  fights,
  ({ name, outcome, story, chart }) => `<h2>${name === title ? '' : `${text(name)}: `}${outcome}</h2>
${figure(chart)}${each(roundsIn(story), ({ name, told }) => `<h3>${name}</h3>\n<ul>${each(told, (line) => `<li>${text(line)}</li>\n`)}</ul>\n`)}`,
)}<h2>Stats</h2>
${each(tables, table)}</main>
</html>
`
