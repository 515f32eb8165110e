import { For, type JSX } from 'solid-js'
import { occupantsText, rollText } from '../../campaign/key/preparing'
import type { ReadTable } from '../../campaign/key/wandering'
import { Table } from '../kit/Table'

export const TablePreview = (props: { table: ReadTable }): JSX.Element => (
  <>
    <For each={props.table.problems}>{(problem) => <p class="error">{problem}</p>}</For>
    <Table
      caption="As it was read"
      head={[props.table.die, 'What comes']}
      rows={props.table.rows.map((row) => [rollText(row), occupantsText(row) || `No foes: ${row.text}`])}
    />
    <For each={props.table.rows.flatMap((row) => row.doubts.map((doubt) => `On ${rollText(row)}: ${doubt}`))}>
      {(doubt) => <p class="warning">{doubt}</p>}
    </For>
  </>
)
