import { unitIdOf } from '../../fight/names'
import type { Foes } from '../prepared/encounter'

// An encounter's foes merge kind by kind: an ogre added on one device, and more goblins on another.

export type FoeKind = Foes & { name: string }

function withTheirDice(combatants: Foes['combatants'], dice: Foes['dice'] = {}): Foes {
  const theirs = Object.entries(dice).filter(([unit]) => combatants.some((someone) => unitIdOf(someone) === unit))
  return theirs.length > 0 ? { combatants, dice: Object.fromEntries(theirs) } : { combatants }
}

export const kindsIn = ({ combatants, dice }: Foes): FoeKind[] =>
  [...new Set(combatants.map(({ name }) => name))].map((name) => ({
    name,
    ...withTheirDice(
      combatants.filter((someone) => someone.name === name),
      dice,
    ),
  }))

/** Someone whom two devices renamed is in two kinds, and keeps the later name. */
export function foesOfKinds(kinds: readonly FoeKind[]): Foes {
  const byId = new Map(kinds.flatMap(({ combatants }) => combatants).map((someone) => [someone.id, someone]))
  return withTheirDice([...byId.values()], Object.assign({}, ...kinds.map(({ dice }) => dice)))
}
