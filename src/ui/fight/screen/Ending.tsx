import { type JSX, Show } from 'solid-js'
import { sessionOf } from '../../../campaign/sessions'
import { summarise } from '../../../campaign/summary'
import { survivorsOf } from '../../../campaign/survivors'
import { Button } from '../../kit/controls'
import { href } from '../../kit/router'
import { useFight } from '../context/controls'
import type { StoredFight } from '../context/stored-fight'
import { SurvivorsDialog } from '../lazy-dialogs'
import { endFight, reopen } from '../party/PartyNews'
import { TakeTreasure } from './TakeTreasure'

/** The offer to end a fight that is won, and what can be done with one that has ended. */
export default function Ending(props: { stored: StoredFight }): JSX.Element {
  const { stored } = props
  const { fight, dialogs } = useFight()
  return (
    <Show
      when={fight().stage === 'ended'}
      fallback={
        <div class="banner">
          <p>No foe can act.</p>
          <Button look="primary" onClick={() => endFight(stored)}>
            End fight
          </Button>
        </div>
      }
    >
      <div class="row">
        <a class="button small" href={href(stored.review)}>
          Review
        </a>
        <Button look="small" onClick={() => reopen(stored)}>
          Reopen
        </Button>
        <Show when={stored.campaign() && survivorsOf(fight()).length > 0}>
          <Button look="small" onClick={() => dialogs.show(() => <SurvivorsDialog stored={stored} />)}>
            Save survivors
          </Button>
        </Show>
      </div>
      <Show when={stored.campaign()}>
        {(campaign) => (
          <div class="row">
            <TakeTreasure stored={stored} />
            <a
              class="button small"
              href={href(
                `session/${stored.journal().address.campaign}/${sessionOf(campaign(), summarise(stored.journal()))}/end`,
              )}
            >
              End of the night
            </a>
          </div>
        )}
      </Show>
    </Show>
  )
}
