import type { Combatant } from '../../fight/combatant'
import { abilitiesOf } from '../../fight/effects/abilities'
import { hasFallen, isUp } from '../../fight/health'
import { unitIdOf } from '../../fight/names'
import { attacksOf } from '../../fight/routine'
import { opponentsOf } from '../../fight/turns'
import type { D20Fight } from './state'

// What the referee can choose between while a volley's hits are entered.

/** The attacks that a hit has to be told apart by, because a rider follows only some of them. */
export function attacksToTellApart(actor: Combatant): string[] {
  const names = [...new Set(attacksOf(actor).map(({ name }) => name))]
  return names.length > 1 && abilitiesOf(actor, 'rider').some(({ on }) => on) ? names : []
}

/** Whom the hits can be turned on: the target's own group, and anyone at all once the volley has left its target. */
export function otherTargets(fight: D20Fight, attacker: Combatant, target: Combatant, turned: boolean): Combatant[] {
  const standing = opponentsOf(fight, attacker).filter(isUp)
  return turned || hasFallen(target)
    ? standing
    : standing.filter((each) => each.group && unitIdOf(each) === unitIdOf(target))
}
