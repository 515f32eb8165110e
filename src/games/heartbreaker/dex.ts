import * as v from 'valibot'
import { refuseForMissing } from '../../fight/checks'
import { DEX_SCORES } from '../../fight/derived'
import type { Slot } from '../../fight/game-rules'
import * as input from '../../fight/inputs'
import { unitIdOf, unitsOf } from '../../fight/names'
import { slotsToRoll, withOrder } from '../../fight/order'
import { rollOrUseFaces } from '../../fight/rolling'
import { canAct } from '../../fight/turns'
import { refuse } from '../../log/refusal'
import { sixesIn } from '../../rules/heartbreaker'
import type { Heartbreaker } from './events'
import { action, type HeartbreakerFight } from './state'

export const dexSlots = ({ roster }: HeartbreakerFight): Slot[] =>
  unitsOf(roster.filter((someone) => someone.side === 'party' && canAct(someone))).map(({ id, name }) => ({
    key: id,
    name,
    bonus: 0,
  }))

export const DEX_ACTIONS = {
  /** Those who passed at the table; the rest have failed. Without the list, Sunder rolls. With a `slot`, only that one tests. */
  TestDex: action({
    fields: { passed: v.optional(input.ids), slot: v.optional(input.id) },
    when: 'inPlay',
    rules({ command: { passed, slot: only }, fight, chance }) {
      const slots = dexSlots(fight)
      const tests = slotsToRoll(fight, slots, only).map(({ key: slot }): Heartbreaker<'DexTested'> => {
        const someone = fight.roster.find((each) => unitIdOf(each) === slot) ?? refuse('They have left the fight.')
        if (passed) return { type: 'DexTested', slot, passed: passed.includes(slot), dice: someone.dex }
        const roll = rollOrUseFaces(someone.dex ?? refuseForMissing(someone, 'dex'), 6, undefined, chance.roll)
        return { type: 'DexTested', slot, passed: sixesIn(roll.faces) > 0, dice: someone.dex, roll }
      })
      const scores = tests.map(
        ({ slot, passed }) =>
          ({ type: 'InitiativeRolled', slot, score: DEX_SCORES[passed ? 'before' : 'after'] }) as const,
      )
      const fixed = [{ slots: ['foes'], score: DEX_SCORES.monsters }]
      const order = withOrder(fight, slots, scores, { tiesAreSimultaneous: false, fixed })
      return [...tests, ...order.filter(({ type }) => type !== 'InitiativeRolled')]
    },
  }),
}
