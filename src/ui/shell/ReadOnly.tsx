import { type JSX, Show } from 'solid-js'
import type { Unreadable } from '../../log/journal'

export const ReadOnly = (props: { what: string; damage?: Unreadable }): JSX.Element => (
  <Show when={props.damage}>
    {(damage) => (
      <div class="banner alarm" role="alert">
        <p>
          <strong>Read only.</strong> Entry {damage().seq + 1} of this {props.what}{' '}
          {damage().cause === 'newer' ? 'was written by a newer Sunder: update to read on' : 'is damaged'}. It is shown
          up to there, and is left untouched.
        </p>
      </div>
    )}
  </Show>
)
