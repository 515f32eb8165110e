import type { Combatant } from '../../fight/combatant'
import { hpOf } from '../../fight/derived'
import { type Bonus, bonusesTo, ifAny, totalOf } from '../../fight/effects/in-force'
import { blowKinds, damageTo, type Harm } from '../../fight/effects/resistance'
import type { CoreEvent } from '../../fight/events'
import type { Chance } from '../../fight/game-rules'
import { statusAtZero } from '../../fight/health'
import { rollNotation } from '../../fight/rolling'
import { type Attack, kindsOf, plusOf } from '../../rules/attacks'
import { fighterDamageBonus, meleeModifierOf, USUAL_DAMAGE } from '../../rules/d20'
import { addDice } from '../../rules/dice'
import { levelOf } from '../../rules/hit-dice'
import type { Arms } from './aim'
import type { D20Fight } from './state'

// What a hit does. `Arms.missile` here says whether it is one, and is not left to the weapon's name.

const isFlask = ({ using }: Arms): boolean => !!using?.damage

/** The dice that the player rolls: the weapon's, with the melee modifier and any that an effect adds. */
export function damageDiceOf(actor: Combatant, attack: Attack, arms: Arms = {}): string {
  let dice = attack.damage ?? USUAL_DAMAGE
  if (isFlask(arms)) return dice
  // Dice that are written with a bonus are taken to have the weapon's plus in it.
  const plus = /[+-]/.test(dice) ? 0 : plusOf(attack)
  const modifier = plus + (arms.missile ? 0 : meleeModifierOf(actor))
  for (const { does } of actor.conditions) if (does?.extraDice) dice = addDice(dice, does.extraDice)
  return modifier === 0 ? dice : addDice(dice, `${modifier}`)
}

/** What Sunder does to the damage rolled, whoever rolled it. */
export interface Additions {
  fighter: number
  bonuses: Bonus[]
  times?: number
}

export const additionsOf = ({ settings }: D20Fight, actor: Combatant, arms: Arms = {}): Additions => ({
  fighter: settings.fighterDamage && actor.fighter && !isFlask(arms) ? fighterDamageBonus(levelOf(actor) ?? 0) : 0,
  bonuses: bonusesTo('damage', actor),
  times: arms.using?.attack?.times,
})

export function harmWith(actor: Combatant, attack: Attack, arms: Arms = {}): Harm {
  const { kinds, regardless, using } = arms
  if (isFlask(arms)) return { kinds: kinds ?? kindsOf(attack), onlyUndead: using?.onlyUndead, regardless }
  return { kinds: kinds ?? blowKinds(actor, kindsOf(attack)), weapon: true, regardless }
}

interface Blow {
  actor: Combatant
  target: Combatant
  attack: Attack
  arms?: Arms
  cause: 'attack' | 'maneuver'
  /** From the table; without it Sunder rolls. */
  damage?: number
  /** It drops someone whose hit points are unknown. */
  fells?: boolean
}

export function land(
  fight: D20Fight,
  { actor, target, attack, arms = {}, cause, damage, fells }: Blow,
  chance: Chance,
): CoreEvent[] {
  const roll = damage === undefined ? rollNotation(damageDiceOf(actor, attack, arms), chance.roll) : undefined
  // A hit does at least 1, unless it is a touch that is written as doing none.
  const rolled = roll ? Math.max(roll.notation === '0' ? 0 : 1, roll.total) : (damage ?? 0)
  const { fighter, bonuses, times } = additionsOf(fight, actor, arms)
  const total = Math.max(Math.min(1, rolled), rolled + fighter + totalOf(bonuses)) * (times ?? 1)
  const dealt = damageTo(target, total, harmWith(actor, attack, arms))
  const events: CoreEvent[] = [
    {
      by: actor.id,
      cause,
      roll,
      bonus: fighter || undefined,
      bonuses: ifAny(bonuses),
      times,
      whole: dealt.amount === rolled + fighter ? undefined : rolled,
      weapon: actor.abilities && !isFlask(arms) ? attack.name : undefined,
      ...dealt,
    },
  ]
  if (fells && hpOf(target) === undefined)
    events.push({
      type: 'StatusChanged',
      targets: [target.id],
      by: actor.id,
      status: statusAtZero(fight.settings, target),
    })
  return events
}
