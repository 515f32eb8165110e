import './tiles.css'
import { createMemo, For, type JSX } from 'solid-js'
import { experienceTables, figureTables, highlightsOf, LUCK } from '../../review/figure-tables'
import type { Figures } from '../../review/figures'
import type { Grid } from '../../review/grid'
import { Table } from '../kit/Table'

export const Tiles = (props: { tiles: ReturnType<typeof highlightsOf> }): JSX.Element => (
  <dl class="tiles">
    <For each={props.tiles}>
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

export const Highlights = (props: { figures: Figures }): JSX.Element => <Tiles tiles={highlightsOf(props.figures)} />

/** Luck is a tap deeper than the rest, and so is any table that is given as `byRound`. */
export function FigureTables(props: {
  figures: Figures
  withoutExperience?: boolean
  byRound?: Grid
  awarded?: Grid
}): JSX.Element {
  const tables = createMemo(() => figureTables(props.figures))
  const deeper = (summary: string, grid: Grid | undefined): JSX.Element =>
    grid && (
      <details>
        <summary>{summary}</summary>
        <Table {...grid} />
      </details>
    )
  return (
    <>
      <For
        each={tables().filter(({ caption }) => caption !== LUCK)}
        fallback={<p class="muted">No blow has been struck yet.</p>}
      >
        {(grid) => <Table {...grid} />}
      </For>
      <For each={props.withoutExperience ? [] : experienceTables(props.figures.experience, props.awarded)}>
        {(grid) => <Table {...grid} />}
      </For>
      {deeper(
        'Luck',
        tables().find(({ caption }) => caption === LUCK),
      )}
      {deeper('Hit points, round by round', props.byRound)}
    </>
  )
}
