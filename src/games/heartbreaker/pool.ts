import { capitalised, count } from '../../fight/names'
import { find } from '../../fight/state'
import { ARMOUR, armourWorn, locationAt } from '../../rules/heartbreaker'
import { dotted } from '../kit/sheet'
import { diceAfterAim, rollerOf } from './blow'
import type { Heartbreaker } from './events'
import type { HeartbreakerFight } from './state'

// A blow's dice in words, for the referee's pad and the player's.

export const briefLocation = (face: number): string =>
  capitalised(locationAt(face).replace('right', 'R').replace('left', 'L'))

/** The dice to throw, what they are, and what the armour takes off. */
export function poolOf(fight: HeartbreakerFight, blow: Heartbreaker<'BlowBegan'>): { dice: string; working: string } {
  const { target, hirelings, weapon } = blow
  const fighting = find(fight, rollerOf(blow))?.fighting
  const own = fighting === undefined ? undefined : diceAfterAim(fighting, blow)
  const struck = find(fight, target)
  const armour = struck ? armourWorn(struck) : 'none'
  const helpers = hirelings.length > 0 ? ` + ${count(hirelings.length, 'hireling')}` : ''
  return {
    dice: own === undefined ? '?' : `${own + hirelings.length}d6`,
    working: dotted([
      weapon && capitalised(weapon),
      `${own ?? 'Their'} Fighting ${own === 1 ? 'die' : 'dice'}${helpers}`,
      armour === 'none' ? 'no armour' : `${armour} takes off ${ARMOUR[armour].takesOff}`,
    ]),
  }
}
