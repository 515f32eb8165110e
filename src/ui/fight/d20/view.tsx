import { lazy, Show } from 'solid-js'
import type { Combatant } from '../../../fight/core/combatant'
import { capitalised, listOf, unitsOf } from '../../../fight/core/names'
import { currentPlace, opponentsOf, waitingIn } from '../../../fight/core/turns'
import { closedGate, costText, hasManeuvers, costOf as priceOf, prospectOf } from '../../../fight/d20/stakes'
import { swingsOf } from '../../../fight/d20/swings'
import type { Fight } from '../../../fight/games'
import { MANEUVERS } from '../../../rules/gates'
import { costOf, hitDiceOf } from '../../../rules/hit-dice'
import { maneuverOdds } from '../../../rules/lethal'
import type { Sight } from '../../board/view'
import { percent } from '../../kit/controls'
import { bySide, type GameView } from '../game-view'
import { AttackSheet } from './AttackSheet'
import { InitiativeBar, InitiativeSheet } from './Initiative'
import { MoraleReminders } from './MoraleReminders'

const VolleySheet = lazy(async () => ({ default: (await import('./Volley')).VolleySheet }))

function maneuverTag(fight: Fight, actor: Combatant, foe: Combatant): string | undefined {
  const prospect = hasManeuvers(fight, actor) && prospectOf(fight, actor, foe)
  if (!prospect) return undefined
  const best = MANEUVERS.findLast((kind) => !closedGate(fight, kind, actor, foe, prospect.band))
  return best ? `${prospect.band.name} · ${best} ${prospect.need}+` : `${prospect.band.name} foe`
}

function stakes(fight: Fight, actor: Combatant, foe: Combatant): string[] {
  const prospect = hasManeuvers(fight, actor) && prospectOf(fight, actor, foe)
  if (!prospect) return []
  const { clean, failed } = maneuverOdds(prospect.need)
  return MANEUVERS.filter((kind) => !closedGate(fight, kind, actor, foe, prospect.band)).map(
    (kind) =>
      `${capitalised(kind)} on ${prospect.need}+: ${percent(1 - failed)} to work, ${percent(1 - clean)} to pay ${costText(priceOf(actor, kind))}`,
  )
}

function sight(fight: Fight, actor: Combatant, players?: boolean): Sight {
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
    return hd && `cost ${costOf(hd)}${firstOnly ? ' · first swing only' : ''}`
  }
  return {
    budget: swings.budget,
    opening: (foe) => (counting || swings.made > 0 ? swings.against(foe) > 0 : undefined),
    tags(foe) {
      // A foe's cost is its hit dice.
      const tags = [players ? undefined : attacksTag(foe), maneuverTag(fight, actor, foe)].filter(
        (tag) => tag !== undefined,
      )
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
  stakes,
  stepName,
  Attack: (props) => (
    <Show when={props.actors.length > 1} fallback={<AttackSheet actor={props.actors[0] ?? ''} target={props.target} />}>
      <VolleySheet actors={props.actors} target={props.target} />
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
  InitiativeSheet,
  rollInitiative: { type: 'RollInitiative' },
  Reminders: MoraleReminders,
  Particulars: lazy(async () => ({ default: (await import('./Particulars')).Particulars })),
}
