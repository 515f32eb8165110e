import { refuse, refuseForMissing, rollOrUseFaces } from '../../fight/checks'
import { unitIdOf, unitsOf } from '../../fight/names'
import { unrolled, withOrder } from '../../fight/order'
import { canAct } from '../../fight/turns'
import { sixesIn } from '../../rules/heartbreaker'
import type { Deciders, Slot } from '../game'
import type { Heartbreaker, HeartbreakerEvent } from './events'
import { type HeartbreakerFight, STEP_SCORES } from './state'

/** Those who passed at the table; the rest have failed. Without the list, Sunder rolls for all. */
export type DexCommand = { type: 'TestDex'; passed?: string[] }

export const dexSlots = ({ roster }: HeartbreakerFight): Slot[] =>
  unitsOf(roster.filter((someone) => someone.side === 'party' && canAct(someone))).map(({ id, name }) => ({
    key: id,
    name,
    bonus: 0,
  }))

export const DEX_DECIDERS: Deciders<HeartbreakerFight, DexCommand, HeartbreakerEvent> = {
  TestDex({ passed }, fight, chance) {
    const slots = dexSlots(fight)
    const tests = unrolled(fight, slots).map(({ key: slot }): Heartbreaker<'DexTested'> => {
      const someone = fight.roster.find((each) => unitIdOf(each) === slot) ?? refuse('They have left the fight.')
      if (passed) return { type: 'DexTested', slot, passed: passed.includes(slot), dice: someone.dex }
      const roll = rollOrUseFaces(someone.dex ?? refuseForMissing(someone, 'dex'), 6, undefined, chance.roll)
      return { type: 'DexTested', slot, passed: sixesIn(roll.faces) > 0, dice: someone.dex, roll }
    })
    const scores = tests.map(
      ({ slot, passed }) =>
        ({ type: 'InitiativeRolled', slot, score: STEP_SCORES[passed ? 'before' : 'after'] }) as const,
    )
    const fixed = [{ slots: ['foes'], score: STEP_SCORES.monsters }]
    const order = withOrder(fight, slots, scores, { tiesAreSimultaneous: false, fixed })
    return [...tests, ...order.filter(({ type }) => type !== 'InitiativeRolled')]
  },
}
