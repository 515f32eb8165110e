import { type JSX, Show } from 'solid-js'
import { Button } from '../kit/controls'
import { route } from '../kit/router'
import { saveState, unrecorded } from './library'
import { update } from './update'

/** An update reloads the page, so it is offered only with no fight on screen and nothing left to save. */
export default function UpdateOffer(): JSX.Element {
  const mayUpdate = (): boolean =>
    saveState().kind === 'saved' && unrecorded().length === 0 && !['fight', 'players'].includes(route()[0] ?? '')
  return (
    <Show when={mayUpdate()}>
      <div class="banner" role="status">
        <p>A new version of Sunder is ready.</p>
        <Button look="small" onClick={() => void update()}>
          Update
        </Button>
      </div>
    </Show>
  )
}
