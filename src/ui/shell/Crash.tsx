import type { JSX } from 'solid-js'
import { Screen } from '../kit/Screen'

export const Crash = (props: { error: unknown }): JSX.Element => (
  <Screen title="Something went wrong" back="">
    <p>This screen could not be shown. Nothing that was saved has been touched.</p>
    <p class="muted">{String(props.error)}</p>
    <button type="button" class="primary" onClick={() => location.reload()}>
      Reload
    </button>
  </Screen>
)
