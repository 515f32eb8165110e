import { rollOrUseFaces } from '../../fight/checks'
import { isMonster } from '../../fight/combatant'
import { unitsOf } from '../../fight/names'
import { slotsToRoll, withOrder } from '../../fight/order'
import { canAct } from '../../fight/turns'
import { initiativeBonus } from '../../rules/d20'
import type { Deciders, Slot } from '../game'
import type { D20Event } from './events'
import type { D20Fight } from './state'

/** One slot's bare die from the table, or with neither, Sunder's dice for all who have not rolled. */
export type InitiativeCommand = { type: 'RollInitiative'; slot?: string; face?: number }

const BY_SIDE: Slot[] = [
  { key: 'party', name: 'Party', bonus: 0 },
  { key: 'foes', name: 'Foes', bonus: 0 },
]

export function slotsOf({ settings, roster }: D20Fight): Slot[] {
  if (settings.initiative === 'side') return BY_SIDE
  return unitsOf(roster.filter(canAct)).map(({ id, name, members: [first] }) => ({
    key: id,
    name,
    bonus: settings.initiative === 'majestic' ? initiativeBonus(first, isMonster(first)) : 0,
  }))
}

export const INITIATIVE_DECIDERS: Deciders<D20Fight, InitiativeCommand, D20Event> = {
  RollInitiative({ slot, face }, fight, chance) {
    const slots = slotsOf(fight)
    const rolls = slotsToRoll(fight, slots, slot).map(({ key, bonus }) => {
      const roll = rollOrUseFaces(1, 6, face === undefined ? undefined : [face], chance.roll)
      return {
        type: 'InitiativeRolled',
        slot: key,
        score: roll.total + bonus,
        roll,
        bonus: bonus || undefined,
      } as const
    })
    return withOrder(fight, slots, rolls, { tiesAreSimultaneous: true })
  },
}
