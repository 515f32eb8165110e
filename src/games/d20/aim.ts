import * as v from 'valibot'
import { refuseForMissing } from '../../fight/checks'
import { type Combatant, isMonster } from '../../fight/combatant'
import { fallenStatus, hpOf } from '../../fight/derived'
import type { CoreEvent } from '../../fight/events'
import type { Chance } from '../../fight/game-rules'
import { isMaimed, isStaggered } from '../../fight/health'
import * as input from '../../fight/inputs'
import { rollNotation } from '../../fight/rolling'
import { nextAttackOf } from '../../fight/routine'
import { type Attack, isMissile } from '../../rules/attacks'
import { countedFace, type Edge, fighterDamageBonus, meleeModifierOf, toHitOf, USUAL_DAMAGE } from '../../rules/d20'
import { makeDice, parseDice } from '../../rules/dice'
import { levelOf } from '../../rules/hit-dice'
import { EDGES } from './events'
import type { D20Fight } from './state'

/** What an attack is made with. */
export const Arms = v.object({
  /** Which of the attacker's listed attacks, when not the one in hand or next in their routine. */
  weapon: v.optional(input.place),
  /** Set to overrule what the weapon's name says. */
  missile: input.flag,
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
}

/** In this game a Maimed foe also counts as Staggered. */
export const countsAsStaggered = (someone: Combatant): boolean => isStaggered(someone) || isMaimed(someone)

function edgeOf({ settings }: D20Fight, actor: Combatant, target: Combatant): Edge | undefined {
  const better = settings.advantageOnStaggered && countsAsStaggered(target)
  const worse = settings.staggeredDisadvantage && countsAsStaggered(actor)
  if (better === worse) return undefined
  return better ? 'advantage' : 'disadvantage'
}

export const shoots = (fight: D20Fight, actor: Combatant, { missile, weapon }: Arms = {}): boolean =>
  missile ?? isMissile(nextAttackOf(fight, actor, weapon))

export function aimAt(fight: D20Fight, actor: Combatant, target: Combatant, stance: Stance = {}): Aim {
  const toHit = toHitOf(actor, isMonster(actor))
  const melee = meleeModifierOf(actor)
  const modifier = melee === 0 || shoots(fight, actor, stance) ? 0 : melee
  const bonus = toHit === undefined ? undefined : toHit + modifier + (stance.adjusted ?? 0)
  const { ac } = target
  const edge = stance.edge === 'none' ? undefined : (stance.edge ?? edgeOf(fight, actor, target))
  return { need: bonus === undefined || ac === undefined ? undefined : ac - bonus, bonus, ac, edge }
}

/** What an attack's bonus is made of. Parts that add nothing are left out, but for the first. */
export function bonusPartsOf(
  fight: D20Fight,
  actor: Combatant,
  stance: Stance = {},
): [source: string, bonus: number][] {
  const toHit = toHitOf(actor, isMonster(actor))
  if (toHit === undefined) return []
  const fromTable = isMonster(actor) && !actor.fighter ? 'HD' : 'level'
  const others: [string, number][] = [
    [actor.melee === undefined ? 'Strength' : 'melee', shoots(fight, actor, stance) ? 0 : meleeModifierOf(actor)],
    ['adjusted', stance.adjusted ?? 0],
  ]
  return [[actor.toHit === undefined ? fromTable : 'to hit', toHit], ...others.filter(([, bonus]) => bonus !== 0)]
}

export const d20sFor = ({ edge }: Aim): number => (edge ? 2 : 1)

/** What these d20s say. Undefined while the number needed is unknown, or if they are not the dice that it takes. */
export const hitsOn = (aim: Aim, faces: readonly number[]): boolean | undefined =>
  aim.need === undefined || faces.length !== d20sFor(aim) ? undefined : countedFace(faces, aim.edge) >= aim.need

/** The number needed, for when Sunder has to judge the d20 itself. */
export const knownNeed = ({ need, ac }: Aim, actor: Combatant, target: Combatant): number =>
  need ?? (ac === undefined ? refuseForMissing(target, 'ac') : refuseForMissing(actor, 'toHit'))

/** The weapon's dice, with the melee modifier worked in. */
export function damageDiceOf(actor: Combatant, attack: Attack, missile = false): string {
  const written = attack.damage ?? USUAL_DAMAGE
  const modifier = missile ? 0 : meleeModifierOf(actor)
  if (modifier === 0) return written
  const dice = parseDice(written)
  return dice.ok ? makeDice({ ...dice.value, bonus: dice.value.bonus + modifier }) : written
}

/** What Sunder adds to every blow a Fighter lands, whoever rolled it. */
export const extraDamageOf = ({ settings }: D20Fight, actor: Combatant): number =>
  settings.fighterDamage && actor.fighter ? fighterDamageBonus(levelOf(actor) ?? 0) : 0

export interface Blow {
  actor: Combatant
  target: Combatant
  cause: 'attack' | 'maneuver'
  /** From the table; without it Sunder rolls `dice`. */
  damage?: number
  dice: string
  /** It drops someone whose hit points are unknown. */
  fells?: boolean
}

export function land(
  fight: D20Fight,
  { actor, target, cause, damage, dice, fells }: Blow,
  chance: Chance,
): CoreEvent[] {
  const roll = damage === undefined ? rollNotation(dice, chance.roll) : undefined
  const bonus = extraDamageOf(fight, actor)
  const amount = (roll ? Math.max(1, roll.total) : (damage ?? 0)) + bonus
  const blow = { targets: [target.id], by: actor.id }
  const events: CoreEvent[] = [{ type: 'DamageDealt', ...blow, amount, cause, roll, bonus: bonus || undefined }]
  if (fells && hpOf(target) === undefined) events.push({ type: 'StatusChanged', ...blow, status: fallenStatus(target) })
  return events
}
