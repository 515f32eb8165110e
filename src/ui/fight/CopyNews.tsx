import { type JSX, Show } from 'solid-js'
import { claimOver } from '../../campaign/copies'
import { Button } from '../kit/controls'
import type { Live } from './live'

/** Says so when another copy of this fight is the one that counts. */
export function CopyNews(props: { live: Live }): JSX.Element {
  const { live } = props
  return (
    <Show when={!live.counts() && !live.journal().unreadable}>
      <div class="banner">
        <p>Another copy of this fight counts. This one changes no party and earns no XP.</p>
        <Button look="small" onClick={() => live.table.send({ type: 'ChooseCopy', claim: claimOver(live.twins()) })}>
          Count this one
        </Button>
      </div>
    </Show>
  )
}
