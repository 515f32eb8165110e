import type { Attack } from '../rules/attacks'
import { isMissile, routineOf } from '../rules/attacks'
import { USUAL_DAMAGE } from '../rules/d20'
import { type Combatant, isMonster } from './combatant'
import type { CoreFight } from './state'
import { isWaiting } from './turns'

const PLAIN_ATTACK: Attack = { name: '', count: 1, damage: USUAL_DAMAGE }

export const hasLost = ({ injuries }: Combatant, { name }: Attack): boolean =>
  injuries.some(({ loses }) => loses?.toLowerCase() === name.toLowerCase())

/** A monster's whole list of attacks; anyone with a class strikes with their first weapon. */
export function attacksOf(actor: Combatant): [Attack, ...Attack[]] {
  const [first = PLAIN_ATTACK, ...rest] = routineOf(actor.attacks ?? [], (attack) => hasLost(actor, attack))
  return isMonster(actor) && !actor.fighter ? [first, ...rest] : [first]
}

/** Whether they fight with one weapon at a time, and keep hold of it, rather than by a routine. */
export const picksWeapon = (actor: Combatant): boolean => attacksOf(actor).length === 1

/** Whether this is one of several weapons that they could take up. A weapon is kept by its name, so a namesake is not. */
export const canChoose = (actor: Combatant, attack: Attack): boolean =>
  picksWeapon(actor) &&
  (actor.attacks?.length ?? 0) > 1 &&
  !hasLost(actor, attack) &&
  actor.attacks?.find(({ name }) => name === attack.name) === attack

/** Only attacks made in turn are counted, so one out of turn always starts afresh. */
export const swingsMade = (fight: CoreFight, actor: Combatant): CoreFight['swings'][string] =>
  (isWaiting(fight, actor) && fight.swings[actor.id]) || []

/** Their nth attack of a turn, from 0. */
export function attackAt(fight: CoreFight, actor: Combatant, place: number): Attack {
  const routine = attacksOf(actor)
  if (routine.length > 1) return routine[place % routine.length] ?? routine[0]
  // What they last struck with in this fight, or else what they came to it with.
  const held = actor.attacks?.find(({ name }) => name === (fight.wielded[actor.id] ?? actor.inHand))
  // A monster's other choice may be a breath or a gaze, which it keeps hold of only on the referee's word.
  const keeps = held && (!isMonster(actor) || actor.fighter || isMissile(held) || held.name === actor.inHand)
  return keeps && !hasLost(actor, held) ? held : routine[0]
}

/** `weapon` picks one of their listed attacks, in place of the one that would come next. */
export const nextAttackOf = (fight: CoreFight, actor: Combatant, weapon?: number): Attack =>
  actor.attacks?.[weapon ?? -1] ?? attackAt(fight, actor, swingsMade(fight, actor).length)
