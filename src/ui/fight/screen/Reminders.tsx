import { X } from 'lucide'
import { createMemo, type JSX, lazy, Show } from 'solid-js'
import { type Combatant, ownSideOf } from '../../../fight/combatant'
import { mayRise } from '../../../fight/effects/abilities'
import { listOf, mentionAll } from '../../../fight/names'
import { unrolled } from '../../../fight/order'
import { idsOf } from '../../../fight/state'
import { foesAreBeaten } from '../../../fight/turns'
import { gameOf } from '../../../games/registry'
import { Button } from '../../kit/controls'
import { Icon } from '../../kit/Icon'
import { useFight } from '../context/controls'
import type { StoredFight } from '../context/stored-fight'

const CopyNews = lazy(async () => ({ default: (await import('../party/CopyNews')).CopyNews }))
const PartyNews = lazy(async () => ({ default: (await import('../party/PartyNews')).PartyNews }))
const EffectReminders = lazy(() => import('../abilities/EffectReminders'))
const Ending = lazy(() => import('./Ending'))

export function Reminders(props: { stored: StoredFight }): JSX.Element {
  const { stored } = props
  const { fight, view, send, dialogs } = useFight()
  const struck = createMemo<Combatant[]>(() => fight().roster.filter(({ casting }) => casting === 'struck'))
  const late = createMemo(() => (fight().stage === 'acting' ? unrolled(fight(), gameOf(fight()).slots(fight())) : []))
  return (
    <div class="reminders">
      <Show when={stored.twins().length > 0}>
        <CopyNews stored={stored} />
      </Show>
      <Show when={stored.differences().length > 0}>
        <PartyNews stored={stored} />
      </Show>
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
            <Button look="small" onClick={() => dialogs.show(() => <view.InitiativeDialog />)}>
              Enter
            </Button>
            <Button look="small" onClick={() => send(view.rollInitiative)}>
              Roll
            </Button>
          </div>
        </Show>
        <Show
          when={fight().roster.some(
            (someone) =>
              mayRise(someone) ||
              someone.side !== ownSideOf(someone) ||
              (fight().stage === 'setup' && someone.conditions.length > 0),
          )}
        >
          <EffectReminders />
        </Show>
        <view.Reminders />
      </Show>
      <Show
        when={
          fight().stage === 'ended' || (foesAreBeaten(fight()) && !fight().question && !stored.journal().unreadable)
        }
      >
        <Ending stored={stored} />
      </Show>
    </div>
  )
}
