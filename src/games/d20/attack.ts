import * as v from 'valibot'
import { actingAs, spendTurns } from '../../fight/acting'
import type { CommandOf } from '../../fight/action'
import { refuseForMissing, requireCombatant, requirePair } from '../../fight/checks'
import { befalling } from '../../fight/effects/inflict'
import { isImmuneTo, resistanceOf } from '../../fight/effects/resistance'
import * as input from '../../fight/inputs'
import { rollOrUseFaces } from '../../fight/rolling'
import { passGate } from '../kit/gates'
import { aimAt, d20sFor, hitsOn, knownNeed, Stance, shoots, weaponOf } from './aim'
import { harmWith, land } from './blow'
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
    rules({ command, fight, game, chance, checked: { actor, target, missile, aim, setAside } }) {
      const { stepped, adjusted, damage, fells, faces, using, kinds, regardless } = command
      const attack = weaponOf(fight, actor, command)
      const roll =
        (command.hit === undefined && !aim.sure) || faces
          ? rollOrUseFaces(d20sFor(aim), 20, faces, chance.roll)
          : undefined
      const byDice = roll && hitsOn(aim, roll.faces)
      const hit = command.hit ?? byDice ?? !!aim.sure
      const made: D20<'AttackMade'> = {
        type: 'AttackMade',
        ...actingAs(fight, actor),
        ...aim,
        target: target.id,
        hit,
        roll,
        weapon: (!using?.damage && attack.name) || undefined,
        using,
        kinds,
        regardless,
        missile: missile || undefined,
        stepped,
        adjusted: adjusted || undefined,
        setAside: byDice === !hit ? objection(byDice ? 'dieSaidHit' : 'dieSaidMiss') : setAside,
      }
      const arms = { missile, using, kinds, regardless }
      const landed = hit ? land(fight, { actor, target, attack, arms, cause: 'attack', damage, fells }, chance) : []
      if (!using) return [made, ...landed]
      const takesHold =
        hit &&
        resistanceOf(target, harmWith(actor, attack, arms)) !== 'immune' &&
        (regardless || !isImmuneTo(target, using))
      // An action is all that they do with their turn.
      return [
        made,
        ...landed,
        ...befalling({ fight, game, chance, by: actor }, using, takesHold ? [target] : []),
        ...spendTurns(fight, [actor]),
      ]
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
