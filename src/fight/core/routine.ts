import type { Attack } from '../../rules/attacks'
import { routineOf } from '../../rules/attacks'
import { USUAL_DAMAGE } from '../../rules/d20'
import { type Combatant, isMonster } from './combatant'
import type { Core } from './state'
import { isWaiting } from './turns'

const PLAIN_ATTACK: Attack = { name: '', count: 1, damage: USUAL_DAMAGE }

/** A monster's whole list of attacks; anyone with a class strikes with their first weapon. */
export function attacksOf(actor: Combatant): [Attack, ...Attack[]] {
  const isLost = ({ name }: Attack): boolean =>
    actor.injuries.some(({ loses }) => loses?.toLowerCase() === name.toLowerCase())
  const [first = PLAIN_ATTACK, ...rest] = routineOf(actor.attacks ?? [], isLost)
  return isMonster(actor) && !actor.fighter ? [first, ...rest] : [first]
}

/** Only attacks made in turn are counted, so one out of turn always starts afresh. */
export const swingsMade = (fight: Core, actor: Combatant): Core['swings'][string] =>
  (isWaiting(fight, actor) && fight.swings[actor.id]) || []

export function nextAttackOf(fight: Core, actor: Combatant): Attack {
  const routine = attacksOf(actor)
  return routine[swingsMade(fight, actor).length % routine.length] ?? routine[0]
}
