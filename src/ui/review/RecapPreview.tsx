import { For, type JSX, Match, Show, Switch } from 'solid-js'
import type { RecapLine } from '../../review/night/short-recap'
import { type Recap, roundsIn } from '../../review/recap'
import { rowsOf } from '../../review/recap-csv'
import { Table } from '../kit/Table'
import { Chart } from './Chart'

/** A phone would take seconds to lay out all of a long night. */
const MOST_ROUNDS = 12
const MOST_ROWS = 40

const Lines = (props: { lines: readonly string[] }): JSX.Element => (
  <ul>
    <For each={props.lines}>{(line) => <li>{line}</li>}</For>
  </ul>
)

export const ShortPreview = (props: { title: string; lines: readonly RecapLine[] }): JSX.Element => (
  <>
    <h3>{props.title}</h3>
    <Lines lines={props.lines.map(({ text }) => text)} />
  </>
)

function FightPreview(props: { fight: Recap['fights'][number]; charted: boolean }): JSX.Element {
  const rounds = roundsIn(props.fight.story)
  return (
    <>
      <h4>
        {props.fight.name}: {props.fight.outcome}
      </h4>
      <Show when={props.charted}>
        <Chart chart={props.fight.chart} at={props.fight.chart.passages - 1} onPick={() => {}} />
      </Show>
      <For each={rounds.slice(0, MOST_ROUNDS)}>
        {({ name, told }) => (
          <>
            <h5>{name}</h5>
            <Lines lines={told} />
          </>
        )}
      </For>
      <Show when={rounds.length > MOST_ROUNDS}>
        <p class="muted">The file has the other {rounds.length - MOST_ROUNDS} rounds too.</p>
      </Show>
    </>
  )
}

/** The long form, as whatever opens it will show it. */
export function LongPreview(props: { recap: Recap; form: 'md' | 'html' | 'csv' }): JSX.Element {
  return (
    <Switch>
      <Match when={props.form === 'csv' && rowsOf(props.recap)} keyed>
        {([head = [], ...rows]) => (
          <Table
            caption={`${Math.min(MOST_ROWS, rows.length)} of ${rows.length} rows`}
            head={head}
            rows={rows.slice(0, MOST_ROWS)}
          />
        )}
      </Match>
      <Match when>
        <ShortPreview title={props.recap.title} lines={props.recap.lines} />
        <Show when={props.recap.notes}>
          <p class="notes">{props.recap.notes}</p>
        </Show>
        <For each={props.recap.fights}>{(fight) => <FightPreview fight={fight} charted={props.form === 'html'} />}</For>
        <For each={props.recap.tables}>{(grid) => <Table {...grid} />}</For>
      </Match>
    </Switch>
  )
}
