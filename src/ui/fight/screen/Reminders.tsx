import { createMemo, type JSX, lazy, Show } from 'solid-js'
import { type Combatant, ownSideOf } from '../../../fight/combatant'
import { mayRise } from '../../../fight/effects/abilities'
import { unrolled } from '../../../fight/order'
import { foesAreBeaten } from '../../../fight/turns'
import { gameOf } from '../../../games/registry'
import { useFight } from '../context/controls'
import type { StoredFight } from '../context/stored-fight'

const CopyNews = lazy(async () => ({ default: (await import('../party/CopyNews')).CopyNews }))
const PartyNews = lazy(async () => ({ default: (await import('../party/PartyNews')).PartyNews }))
const EffectReminders = lazy(() => import('../abilities/EffectReminders'))
const CastingReminder = lazy(() => import('./CastingReminder'))
const LateInitiative = lazy(() => import('./LateInitiative'))
const Ending = lazy(() => import('./Ending'))

export function Reminders(props: { stored: StoredFight }): JSX.Element {
  const { stored } = props
  const { fight, view } = useFight()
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
          <CastingReminder struck={struck()} />
        </Show>
        <Show when={late().length > 0}>
          <LateInitiative names={late().map(({ name }) => name)} />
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
