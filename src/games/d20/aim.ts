import * as v from 'valibot'
import { refuseForMissing } from '../../fight/checks'
import { type Combatant, isMonster } from '../../fight/combatant'
import { acOf, type Bonus, bonusesTo, effectThat, ifAny, totalOf } from '../../fight/effects/in-force'
import { harmOf } from '../../fight/effects/use'
import { isMaimed, isStaggered } from '../../fight/health'
import * as input from '../../fight/inputs'
import { nextAttackOf } from '../../fight/routine'
import { DamageKinds, Power } from '../../rules/abilities/ability'
import { type Attack, isMissile, plusOf } from '../../rules/attacks'
import { countedFace, type Edge, meleeModifierOf, toHitOf } from '../../rules/d20'
import { signed } from '../../rules/dice'
import { usesStaggered } from '../../rules/in-play'
import { EDGES } from './events'
import type { D20Fight } from './state'

/** What an attack is made with. */
export const Arms = v.object({
  /** Which of the attacker's listed attacks, when not the one in hand or next in their routine. */
  weapon: v.optional(input.place),
  /** Set to overrule what the weapon's name says. */
  missile: input.flag,
  /** An action that is made as an attack, such as a backstab or a flask of oil. */
  using: v.optional(Power),
  /** Set to overrule the kinds of damage that the weapon deals. */
  kinds: v.optional(DamageKinds),
  /** No immunity applies. */
  regardless: input.flag,
})
export type Arms = v.InferOutput<typeof Arms>

/** The referee's say in one attack. */
export const Stance = v.object({
  ...Arms.entries,
  adjusted: v.optional(input.bonus),
  /** Set to overrule what Staggered would give. */
  edge: v.optional(v.picklist([...EDGES, 'none'])),
})
export type Stance = v.InferOutput<typeof Stance>

export interface Aim {
  need?: number
  bonus?: number
  ac?: number
  edge?: Edge
  /** The target is helpless, so that the blow hits by itself. */
  sure?: boolean
  /** The parts of `bonus` and of `ac` that come of effects, abilities and the weapon. */
  bonuses?: Bonus[]
  acBonuses?: Bonus[]
}

/** In this game a Maimed foe also counts as Staggered. */
const countsAsStaggered = (someone: Combatant): boolean => isStaggered(someone) || isMaimed(someone)

function edgeOf({ settings }: D20Fight, actor: Combatant, target: Combatant): Edge | undefined {
  if (!usesStaggered(settings)) return undefined
  const better = settings.advantageOnStaggered && countsAsStaggered(target)
  const worse = settings.staggeredDisadvantage && countsAsStaggered(actor)
  if (better === worse) return undefined
  return better ? 'advantage' : 'disadvantage'
}

/** A flask or the like stands in for the weapon. */
export function weaponOf(fight: D20Fight, actor: Combatant, { using, weapon }: Arms = {}): Attack {
  if (!using?.damage) return nextAttackOf(fight, actor, weapon)
  return { name: using.name, count: 1, damage: using.damage, kinds: [...harmOf({ power: using }).kinds] }
}

export const shoots = (fight: D20Fight, actor: Combatant, { missile, weapon, using }: Arms = {}): boolean =>
  missile ?? (!!using?.damage || isMissile(nextAttackOf(fight, actor, weapon)))

/** Strength or the melee modifier, or the missile modifier. */
function armBonusOf(actor: Combatant, missile: boolean): Bonus {
  if (missile) return { source: 'missile', amount: actor.missile ?? 0 }
  return { source: actor.melee === undefined ? 'Strength' : 'melee', amount: meleeModifierOf(actor) }
}

function bonusesOf(attack: Attack, actor: Combatant, target: Combatant, { using }: Arms): Bonus[] {
  const bonuses = [...bonusesTo('toHit', actor), ...bonusesTo('attackers', target)]
  if (using?.attack?.toHit) bonuses.unshift({ source: using.name, amount: using.attack.toHit })
  if (attack.toHit) bonuses.unshift({ source: attack.name, amount: attack.toHit })
  const plus = plusOf(attack)
  if (plus)
    bonuses.unshift({
      source: attack.name.replace(signed(plus), '').replace('()', '').trim() || 'weapon',
      amount: plus,
    })
  return bonuses
}

export function aimAt(fight: D20Fight, actor: Combatant, target: Combatant, stance: Stance = {}): Aim {
  const toHit = toHitOf(actor, isMonster(actor), fight.settings.host)
  const missile = shoots(fight, actor, stance)
  const bonuses = bonusesOf(weaponOf(fight, actor, stance), actor, target, stance)
  const bonus =
    toHit === undefined
      ? undefined
      : toHit + armBonusOf(actor, missile).amount + totalOf(bonuses) + (stance.adjusted ?? 0)
  const ac = acOf(target)
  if (!missile && effectThat('helpless', target)) return { need: 1, bonus, ac, sure: true }
  return {
    need: bonus === undefined || ac === undefined ? undefined : ac - bonus,
    bonus,
    ac,
    edge: stance.edge === 'none' ? undefined : (stance.edge ?? edgeOf(fight, actor, target)),
    bonuses: ifAny(bonuses),
    acBonuses: ifAny(bonusesTo('ac', target)),
  }
}

/** What the attacker's own bonus is made of. Parts that add nothing are left out, but for the first. */
export function bonusPartsOf(fight: D20Fight, actor: Combatant, stance: Stance = {}): Bonus[] {
  const amount = toHitOf(actor, isMonster(actor), fight.settings.host)
  if (amount === undefined) return []
  const fromTable = isMonster(actor) && !actor.fighter ? 'HD' : 'level'
  const others = [armBonusOf(actor, shoots(fight, actor, stance)), { source: 'adjusted', amount: stance.adjusted ?? 0 }]
  return [
    { source: actor.toHit === undefined ? fromTable : 'to hit', amount },
    ...others.filter((each) => each.amount !== 0),
  ]
}

export const d20sFor = ({ edge }: Aim): number => (edge ? 2 : 1)

/** What these d20s say. Undefined while the number needed is unknown, or if they are not the dice that it takes. */
export const hitsOn = (aim: Aim, faces: readonly number[]): boolean | undefined =>
  aim.need === undefined || faces.length !== d20sFor(aim) ? undefined : countedFace(faces, aim.edge) >= aim.need

/** The number needed, for when Sunder has to judge the d20 itself. */
export const knownNeed = ({ need, ac }: Aim, actor: Combatant, target: Combatant): number =>
  need ?? (ac === undefined ? refuseForMissing(target, 'ac') : refuseForMissing(actor, 'toHit'))
