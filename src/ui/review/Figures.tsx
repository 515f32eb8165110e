import { For, type JSX } from 'solid-js'
import { experienceTables, figureTables, highlightsOf } from '../../review/figure-tables'
import './review.css'
import type { Figures } from '../../review/figures'
import { Table } from '../kit/Table'

export const Highlights = (props: { figures: Figures }): JSX.Element => (
  <dl class="tiles">
    <For each={highlightsOf(props.figures)}>
      {([label, value, who]) => (
        <div class="card">
          <dt>{label}</dt>
          <dd>
            {value} <small>{who}</small>
          </dd>
        </div>
      )}
    </For>
  </dl>
)

export const FigureTables = (props: { figures: Figures }): JSX.Element => (
  <>
    <For each={figureTables(props.figures)} fallback={<p class="muted">No blow has been struck yet.</p>}>
      {(grid) => <Table {...grid} />}
    </For>
    <For each={experienceTables(props.figures.experience)}>{(grid) => <Table {...grid} />}</For>
  </>
)
