import { For, type JSX } from 'solid-js'
import type { Grid } from '../../review/grid'

export const Table = (props: Grid): JSX.Element => (
  <section class="table" aria-label={props.caption} tabindex="0">
    <table>
      <caption>{props.caption}</caption>
      <thead>
        <tr>
          <For each={props.head}>{(cell) => <th scope="col">{cell}</th>}</For>
        </tr>
      </thead>
      <tbody>
        <For each={props.rows}>
          {([first, ...rest]) => (
            <tr>
              <th scope="row">{first}</th>
              <For each={rest}>{(cell) => <td>{cell}</td>}</For>
            </tr>
          )}
        </For>
      </tbody>
    </table>
  </section>
)
