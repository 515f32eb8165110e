import { lazy, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { listOf, unitsOf } from '../../../fight/names'
import { currentPlace, opponentsOf, waitingIn } from '../../../fight/turns'
import { swingsOf } from '../../../games/d20/swings'
import type { Fight } from '../../../games/registry'
import { offerTo } from '../../../review/offers'
import { budgetCostOf, hitDiceOf } from '../../../rules/hit-dice'
import type { Sight } from '../../board/view'
import { bySide, type GameView } from '../../fight/context/game-view'
import { AttackDialog } from './AttackDialog'
import { InitiativeBar, InitiativeDialog } from './Initiative'
import { MoraleReminders } from './MoraleReminders'

const VolleyDialog = lazy(async () => ({ default: (await import('./Volley')).VolleyDialog }))

function sight(fight: Fight, actor: Combatant): Sight {
  const swings = swingsOf(fight, actor)
  const counting = swings.budget !== undefined
  const cheapest = counting
    ? opponentsOf(fight, actor).toSorted((a, b) => swings.against(b) - swings.against(a))[0]
    : undefined
  const attacksTag = (foe: Combatant): string | undefined => {
    const hd = hitDiceOf(foe)
    if (!counting)
      return swings.against(foe) > 1 && !swings.rule.ignoresHd ? `${swings.against(foe)} attacks` : undefined
    const firstOnly = swings.made === 0 && cheapest && swings.afterStriking(cheapest, foe) === 0
    return hd && `cost ${budgetCostOf(hd)}${firstOnly ? ' · first swing only' : ''}`
  }
  return {
    budget: swings.budget,
    opening: (foe) => (counting || swings.made > 0 ? swings.against(foe) > 0 : undefined),
    tags(foe) {
      const tags = [attacksTag(foe), offerTo(fight, actor, foe)?.tag].filter((tag) => tag !== undefined)
      // A group's name shares its line with one tag only.
      return foe.group ? tags.slice(0, 1) : tags
    },
  }
}

function stepName(fight: Fight): string {
  const slots = fight.order[currentPlace(fight) ?? -1]?.slots ?? []
  if (slots.includes('party')) return slots.includes('foes') ? 'both sides at once' : 'party acts'
  if (slots.includes('foes')) return 'foes act'
  return listOf(unitsOf(waitingIn(fight)).map(({ name }) => name)) || 'acting'
}

export const D20_VIEW: GameView = {
  sections: bySide,
  sight,
  stepName,
  Attack: (props) => (
    <Show
      when={props.actors.length > 1}
      fallback={<AttackDialog actor={props.actors[0] ?? ''} target={props.target} />}
    >
      <VolleyDialog actors={props.actors} target={props.target} />
    </Show>
  ),
  questions: {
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
