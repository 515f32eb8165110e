import { lazy, Show } from 'solid-js'
import { placesOf } from '../../../fight/order'
import { damageDiceOf } from '../../../games/d20/blow'
import { sight, stepName } from '../../../games/d20/board'
import type { D20Event } from '../../../games/d20/events'
import type { D20Subjects } from '../../../games/d20/state'
import { isMissile } from '../../../rules/attacks'
import { RiderQuestion } from '../../fight/abilities/lazy-pads'
import { Attacks } from '../../fight/actions/Attacks'
import type { GameView } from '../../fight/context/game-view'
import { AttackDialog } from './AttackDialog'
import { InitiativeBar, InitiativeDialog } from './Initiative'
import { MoraleReminders } from './MoraleReminders'

const VolleyDialog = lazy(async () => ({ default: (await import('./Volley')).VolleyDialog }))

export const D20_VIEW: GameView<D20Subjects, D20Event> = {
  sight,
  stepName,
  places: placesOf,
  hasPlaces: ({ settings, stage }) => settings.initiative !== 'side' && stage !== 'ended',
  Weapons: (props) => (
    <Attacks
      actors={props.actors}
      hint={(actor, attack) => damageDiceOf(actor, attack, { missile: isMissile(attack) })}
    />
  ),
  loadCorrections: async () => (await import('./corrections')).D20_CORRECTIONS,
  Attack: (props) => (
    <Show
      when={props.actors.length > 1}
      fallback={<AttackDialog actor={props.actors[0] ?? ''} target={props.target} stance={{ using: props.using }} />}
    >
      <VolleyDialog actors={props.actors} target={props.target} />
    </Show>
  ),
  rollsD20: true,
  questions: {
    rider: RiderQuestion,
    shield: lazy(async () => ({ default: (await import('./ManeuverQuestions')).ShieldQuestion })),
    damage: lazy(async () => ({ default: (await import('./ManeuverQuestions')).DamageQuestion })),
    fate: lazy(async () => ({ default: (await import('./ManeuverQuestions')).FateQuestion })),
    hits: lazy(async () => ({ default: (await import('./Volley')).HitsQuestion })),
    rout: lazy(async () => ({ default: (await import('./Morale')).RoutQuestion })),
  },
  Initiative: InitiativeBar,
  InitiativeDialog,
  rollInitiative: { type: 'RollInitiative' },
  Reminders: MoraleReminders,
  Particulars: lazy(async () => ({ default: (await import('./Particulars')).Particulars })),
}
