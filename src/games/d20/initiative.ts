import * as v from 'valibot'
import { isMonster } from '../../fight/combatant'
import type { Slot } from '../../fight/game-rules'
import * as input from '../../fight/inputs'
import { distinctUnitsOf } from '../../fight/names'
import { slotsToRoll, withOrder } from '../../fight/order'
import { rollOrUseFace } from '../../fight/rolling'
import { canAct } from '../../fight/turns'
import { initiativeBonus } from '../../rules/d20'
import type { D20Fight } from './state'
import { action } from './state'

const BY_SIDE: Slot[] = [
  { key: 'party', name: 'Party', bonus: 0 },
  { key: 'foes', name: 'Foes', bonus: 0 },
]

export function slotsOf({ settings, roster }: D20Fight): Slot[] {
  if (settings.initiative === 'side') return BY_SIDE
  return distinctUnitsOf(roster.filter(canAct), roster).map(({ id, name, members: [first] }) => ({
    key: id,
    name,
    bonus: settings.initiative === 'majestic' ? initiativeBonus(first, isMonster(first), settings.host) : 0,
  }))
}

export const INITIATIVE_ACTIONS = {
  /** One slot's bare die from the table, or with neither, Sunder's dice for all who have not rolled. */
  RollInitiative: action({
    fields: { slot: v.optional(input.id), face: v.optional(input.face(6)) },
    when: 'inPlay',
    check({ command, fight }) {
      const slots = slotsOf(fight)
      return { slots, rolling: slotsToRoll(fight, slots, command.slot) }
    },
    rules({ command, fight, chance, checked: { slots, rolling } }) {
      const rolls = rolling.map(({ key, bonus }) => {
        const roll = rollOrUseFace(6, command.face, chance.roll)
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
  }),
}
