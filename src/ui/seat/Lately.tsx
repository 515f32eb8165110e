import { Index, type JSX } from 'solid-js'
import { Dialog } from '../kit/Dialog'

export const Lately = (props: { lines: readonly string[] }): JSX.Element => (
  <Dialog title="Log" subtitle="The newest first.">
    <ol class="stack tight" tabindex="0">
      <Index each={props.lines} fallback={<li>Nothing has happened yet.</li>}>
        {(line) => <li>{line()}</li>}
      </Index>
    </ol>
  </Dialog>
)
