import { type JSX, Show } from 'solid-js'
import { Button } from '../kit/controls'
import { type LinkState, startSharing, state, stopSharing } from './referee-link'

const TROUBLES: Partial<Record<LinkState, string>> = {
  lost: 'The relay is not answering. Play goes on here, and the players catch up when it is back.',
  wrongKey: 'The relay has a new key. Open the link that it printed, and the players keep their seats.',
  replaced: 'Another tab is running it.',
}

export const LinkTrouble = (): JSX.Element => (
  <Show when={TROUBLES[state()]}>
    {(trouble) => (
      <div class="banner trouble" role="alert">
        <p>
          <strong>The live table is cut off.</strong> {trouble()}
        </p>
        <Show when={state() === 'replaced'}>
          <Button look="small" onClick={() => startSharing()}>
            Run it here
          </Button>
        </Show>
        <Button look="small" onClick={stopSharing}>
          Stop sharing
        </Button>
      </div>
    )}
  </Show>
)
