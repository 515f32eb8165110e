import { X } from 'lucide'
import { createMemo, type JSX, Show } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { survivorsOf } from '../../../campaign/survivors'
import type { Combatant } from '../../../fight/combatant'
import { listOf, mentionAll } from '../../../fight/names'
import { unrolled } from '../../../fight/order'
import { idsOf } from '../../../fight/state'
import { foesAreBeaten } from '../../../fight/turns'
import { gameOf } from '../../../games/registry'
import { Button } from '../../kit/controls'
import { Icon } from '../../kit/Icon'
import { href } from '../../kit/router'
import { useFight } from '../context/controls'
import type { StoredFight } from '../context/stored-fight'
import { SurvivorsDialog } from '../lazy-dialogs'
import { CopyNews } from '../party/CopyNews'
import { endFight, PartyNews, reopen } from '../party/PartyNews'

export function Reminders(props: { stored: StoredFight }): JSX.Element {
  const { stored } = props
  const { fight, view, send, dialogs } = useFight()
  const struck = createMemo<Combatant[]>(() => fight().roster.filter(({ casting }) => casting === 'struck'))
  const late = createMemo(() => (fight().stage === 'acting' ? unrolled(fight(), gameOf(fight()).slots(fight())) : []))
  return (
    <div class="reminders">
      <CopyNews stored={stored} />
      <PartyNews stored={stored} />
      <Show when={fight().stage !== 'ended' && !stored.journal().unreadable}>
        <Show when={struck().length > 0}>
          <div class="banner" role="alert">
            <p>
              <strong>Hit while casting:</strong> {mentionAll(struck())}. Is the spell lost?
            </p>
            <Button
              look="icon"
              label="Dismiss the casting reminder"
              onClick={() => send({ type: 'MarkCasting', targets: idsOf(struck()), casting: false })}
            >
              <Icon of={X} />
            </Button>
          </div>
        </Show>
        <Show when={late().length > 0}>
          <div class="banner">
            <p>Initiative for {listOf(late().map(({ name }) => name))}? Otherwise they act last.</p>
            <Button look="small" onClick={() => dialogs.show(() => <Dynamic component={view.InitiativeDialog} />)}>
              Enter
            </Button>
            <Button look="small" onClick={() => send(view.rollInitiative)}>
              Roll
            </Button>
          </div>
        </Show>
        <Dynamic component={view.Reminders} />
        <Show when={foesAreBeaten(fight()) && !fight().question}>
          <div class="banner">
            <p>No foe can act.</p>
            <Button look="primary" onClick={() => endFight(stored)}>
              End fight
            </Button>
          </div>
        </Show>
      </Show>
      <Show when={fight().stage === 'ended'}>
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
      </Show>
    </div>
  )
}
