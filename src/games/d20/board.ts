import type { Combatant } from '../../fight/combatant'
import { distinctUnitsOf, listOf } from '../../fight/names'
import { currentPlace, opponentsOf, waitingIn } from '../../fight/turns'
import { budgetCostOf, hitDiceOf } from '../../rules/hit-dice'
import type { Sight } from '../kit/board'
import { d20Offer } from './offer'
import type { D20Fight } from './state'
import { swingsOf } from './swings'

export function sight(fight: D20Fight, actor: Combatant): Sight {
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
      const [offer = [], attacks] = [d20Offer(fight, actor, foe)?.tags, attacksTag(foe)]
      // Beside a group's attacks there is room only for its band.
      return attacks ? [...offer.slice(0, foe.group ? 1 : undefined), attacks] : offer
    },
  }
}

export function stepName(fight: D20Fight): string {
  const slots = fight.order[currentPlace(fight) ?? -1]?.slots ?? []
  if (slots.includes('party')) return slots.includes('foes') ? 'both sides at once' : 'party acts'
  if (slots.includes('foes')) return 'foes act'
  return listOf(distinctUnitsOf(waitingIn(fight), fight.roster).map(({ name }) => name)) || 'acting'
}
