import type { Ability, Power, Regeneration } from '../../rules/abilities/ability'
import type { Combatant } from '../combatant'
import { hpOf, statusOf } from '../derived'
import { isPastHealing } from '../health'

/** Whether an injury has taken away the attack or the ability of this name. */
export const hasLost = ({ injuries }: Combatant, { name }: { name: string }): boolean =>
  injuries.some(({ loses }) => loses?.toLowerCase() === name.toLowerCase())

/** Those of one kind that they still have. */
export const abilitiesOf = <Kind extends Ability['kind']>(
  someone: Combatant,
  kind: Kind,
): Extract<Ability, { kind: Kind }>[] =>
  someone.abilities?.filter(
    (ability): ability is Extract<Ability, { kind: Kind }> => ability.kind === kind && !hasLost(someone, ability),
  ) ?? []

export const isUndead = (someone: Combatant): boolean => abilitiesOf(someone, 'undead').length > 0

export const regenerationOf = (someone: Combatant): Regeneration | undefined => abilitiesOf(someone, 'regeneration')[0]

export const risesAgain = (someone: Combatant): boolean => !!someone.abilities && !!regenerationOf(someone)?.rises

/** At 0 hp, and not for good. */
export const mayRise = (someone: Combatant): boolean =>
  risesAgain(someone) && hpOf(someone) === 0 && !isPastHealing(someone)

export const isDeadForGood = (someone: Combatant): boolean => statusOf(someone) === 'dead' && !mayRise(someone)

/** Undefined for an action whose uses are not counted. */
export function usesLeft({ used }: Combatant, { name, uses }: Power): number | undefined {
  return uses && Math.max(0, uses - (used?.find((each) => each.name === name)?.times ?? 0))
}
