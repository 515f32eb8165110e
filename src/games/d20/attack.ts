import * as v from 'valibot'
import { actingAs } from '../../fight/acting'
import type { CommandOf } from '../../fight/action'
import { refuseForMissing, requireCombatant, requirePair } from '../../fight/checks'
import * as input from '../../fight/inputs'
import { rollOrUseFaces } from '../../fight/rolling'
import { nextAttackOf } from '../../fight/routine'
import { passGate } from '../kit/gates'
import { aimAt, d20sFor, damageDiceOf, hitsOn, knownNeed, land, Stance, shoots } from './aim'
import type { D20 } from './events'
import { objection } from './objections'
import { action } from './state'
import { hdNeededOf, whyNoSwing } from './swings'

export const ATTACK_ACTIONS = {
  Attack: action({
    fields: {
      actor: input.id,
      target: input.id,
      ...Stance.entries,
      /** The bare outcome. Without it the d20 decides: `faces` from the table, or else Sunder's. */
      hit: input.flag,
      faces: input.faces(20),
      /** Without it, Sunder rolls the damage of a hit. */
      damage: v.optional(input.amount),
      fells: input.flag,
      /** Goes ahead without asking for hit dice that the budget needs, as a correction must. */
      withoutHd: input.flag,
      stepped: input.flag,
      override: input.flag,
    },
    when: 'inPlay',
    check(asked) {
      const { command, fight } = asked
      const { actor, target } = requirePair(fight, command)
      const missile = shoots(fight, actor, command)
      const unknown = !command.withoutHd && hdNeededOf(fight, actor, target, missile)
      if (unknown) refuseForMissing(unknown, 'hd')
      const setAside = passGate(asked, whyNoSwing(fight, actor, target, missile))
      const aim = aimAt(fight, actor, target, command)
      if (command.hit === undefined) knownNeed(aim, actor, target)
      return { actor, target, missile, aim, setAside }
    },
    rules({ command, fight, chance, checked: { actor, target, missile, aim, setAside } }) {
      const { stepped, adjusted, damage, fells, faces } = command
      const attack = nextAttackOf(fight, actor, command.weapon)
      const roll = command.hit === undefined || faces ? rollOrUseFaces(d20sFor(aim), 20, faces, chance.roll) : undefined
      const byDice = roll && hitsOn(aim, roll.faces)
      const hit = command.hit ?? !!byDice
      const made: D20<'AttackMade'> = {
        type: 'AttackMade',
        ...actingAs(fight, actor),
        ...aim,
        target: target.id,
        hit,
        roll,
        weapon: attack.name || undefined,
        missile: missile || undefined,
        stepped,
        adjusted: adjusted || undefined,
        setAside: byDice === !hit ? objection(byDice ? 'dieSaidHit' : 'dieSaidMiss') : setAside,
      }
      if (!hit) return [made]
      const dice = damageDiceOf(actor, attack, missile)
      return [made, ...land(fight, { actor, target, cause: 'attack', damage, dice, fells }, chance)]
    },
  }),

  TickThreats: action({
    fields: { actor: input.id, clear: input.ids },
    when: 'inPlay',
    aside: true,
    check: ({ command, fight }) => requireCombatant(fight, command.actor),
    rules: ({ command: { actor, clear } }) => [{ type: 'ThreatsTicked', actor, clear }],
  }),
}

export type AttackCommand = CommandOf<Pick<typeof ATTACK_ACTIONS, 'Attack'>>
