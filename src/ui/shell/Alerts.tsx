import { type JSX, Show } from 'solid-js'
import { saveState, shelf } from './library'

export function Alerts(): JSX.Element {
  const failure = (): string | undefined => {
    const state = saveState()
    return state.kind === 'failed' ? state.cause : undefined
  }
  return (
    <Show when={failure()}>
      <div class="banner alarm" role="alert">
        <p>
          <strong>Not saved.</strong> {failure()} Keep this page open.
        </p>
        <button type="button" onClick={() => void shelf.flush()}>
          Retry
        </button>
      </div>
    </Show>
  )
}
