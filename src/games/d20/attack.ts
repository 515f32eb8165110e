import { actingAs } from '../../fight/acting'
import { passGate, refuseForMissing, requireCombatant, rollOrUseFaces } from '../../fight/checks'
import { nextAttackOf } from '../../fight/routine'
import { countedFace } from '../../rules/d20'
import type { Deciders } from '../game'
import { aimAt, damageDiceOf, knownNeed, land, type Stance, shoots } from './aim'
import type { D20, D20Event } from './events'
import type { D20Fight } from './state'
import { hdNeededOf, whyNoSwing } from './swings'

export interface AttackCommand extends Stance {
  type: 'Attack'
  actor: string
  target: string
  /** The bare outcome. Without it the d20 decides: `faces` from the table, or else Sunder's. */
  hit?: boolean
  faces?: number[]
  /** Without it, Sunder rolls the damage of a hit. */
  damage?: number
  fells?: boolean
  /** Goes ahead without asking for hit dice that the budget needs, as a correction must. */
  withoutHd?: boolean
  stepped?: boolean
  override?: boolean
}

export type AttackCommands = AttackCommand | { type: 'TickThreats'; actor: string; clear: string[] }

export const ATTACK_DECIDERS: Deciders<D20Fight, AttackCommands, D20Event> = {
  Attack(command, fight, chance) {
    const actor = requireCombatant(fight, command.actor)
    const target = requireCombatant(fight, command.target)
    const { stepped, adjusted, damage, fells } = command
    const missile = shoots(fight, actor, command)
    const unknown = !command.withoutHd && hdNeededOf(fight, actor, target, missile)
    if (unknown) refuseForMissing(unknown, 'hd')
    const overrode = passGate(whyNoSwing(fight, actor, target, missile), command.override)
    const aim = aimAt(fight, actor, target, command)
    const attack = nextAttackOf(fight, actor, command.weapon)
    const made: D20<'AttackMade'> = {
      type: 'AttackMade',
      ...actingAs(fight, actor),
      ...aim,
      target: target.id,
      hit: command.hit ?? false,
      weapon: attack.name || undefined,
      missile: missile || undefined,
      stepped,
      adjusted: adjusted || undefined,
      overrode,
    }
    if (command.hit === undefined || command.faces) {
      const need = command.hit === undefined ? knownNeed(aim, actor, target) : aim.need
      made.roll = rollOrUseFaces(aim.edge ? 2 : 1, 20, command.faces, chance.roll)
      const byDice = need === undefined ? made.hit : countedFace(made.roll.faces, aim.edge) >= need
      made.hit = command.hit ?? byDice
      if (made.hit !== byDice) made.overrode = `The die said ${byDice ? 'hit' : 'miss'}.`
    }
    if (!made.hit) return [made]
    const dice = damageDiceOf(actor, attack, missile)
    return [made, ...land(fight, { actor, target, cause: 'attack', damage, dice, fells }, chance)]
  },
  TickThreats: ({ actor, clear }, fight) => [
    { type: 'ThreatsTicked', actor: requireCombatant(fight, actor).id, clear },
  ],
}
