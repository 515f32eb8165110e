import type { Combatant } from '../../fight/combatant'
import type { D20 } from './events'
import { canSunder, type Price, priceText, shieldSavesHp } from './stakes'

// A maneuver's price in words, for the referee's pads and the player's.

export function shieldText(fighter: Combatant, cost: Price): string | undefined {
  if (!fighter.shield) return undefined
  if (!canSunder(fighter)) return 'The shield cannot be sundered again until a new day.'
  if (!cost.hp) return 'The shield can cancel one step, once today.'
  if (!shieldSavesHp(cost)) return 'Sundering the shield would save nothing.'
  return `${priceText(cost)}, or ${cost.hp.withShield} with the shield.`
}

export function hpLeftText(price: Price): string {
  if (price.hp) return `${priceText(price)} hp`
  return price.thresholdsOwed === 0 ? 'unhurt' : priceText(price)
}

export const rolledText = ({ roll, need }: D20<'ManeuverRolled'>): string =>
  `${roll ? `Rolled ${roll.faces.join(' and ')}, needing` : 'Needed'} ${need}+.`
