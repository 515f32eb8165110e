import type { JSX } from 'solid-js'
import { Show } from 'solid-js'

export const Flagged = (props: { reason?: string }): JSX.Element => (
  <Show when={props.reason}>
    <p class="warning">
      <strong>Flagged:</strong> {props.reason} It stays as played.
    </p>
  </Show>
)
