import { Refusal, refuse } from '../log/refusal'
import { type Combatant, isMonster } from './combatant'
import { mention, unitIdOf } from './names'
import { type CoreFight, find } from './state'

export type Wanted = 'hd' | 'ac' | 'toHit' | 'save' | 'fighting' | 'dex'

export interface Missing {
  id: string
  field: Wanted
}

/** Supplying the number lets the command go through. */
export class MissingNumber extends Refusal {
  readonly missing: Missing

  constructor(reason: string, missing: Missing) {
    super(reason)
    this.missing = missing
  }
}

export function wantedName(someone: Combatant, field: Wanted): string {
  const hd = isMonster(someone) ? 'hit dice' : 'level'
  return { hd, ac: 'AC', toHit: 'to-hit bonus', save: 'save', fighting: 'Fighting dice', dex: 'DEX dice' }[field]
}

export function refuseForMissing(someone: Combatant, field: Wanted): never {
  throw new MissingNumber(`This needs ${mention(someone)}’s ${wantedName(someone, field)}.`, { id: someone.id, field })
}

export const requireCombatant = (fight: CoreFight, id: string): Combatant =>
  find(fight, id) ?? refuse('That combatant is no longer in the fight.')

export const requireAll = (fight: CoreFight, ids: readonly string[]): Combatant[] =>
  [...new Set(ids)].map((id) => requireCombatant(fight, id))

export const requirePair = (
  fight: CoreFight,
  { actor, target }: { actor: string; target: string },
): { actor: Combatant; target: Combatant } => ({
  actor: requireCombatant(fight, actor),
  target: requireCombatant(fight, target),
})

/** The one asked about, and the others of their group who lack the same number. One answer does for all. */
export const allWhoLack = ({ roster }: CoreFight, someone: Combatant, field: Wanted): Combatant[] =>
  roster.filter((other) => unitIdOf(other) === unitIdOf(someone) && other[field] === undefined)

/** Of two who cannot be measured against each other, the one whose hit dice are to be asked for. */
export const whoLacksHd = (actor: Combatant, target: Combatant): Combatant => (actor.hd === undefined ? actor : target)
