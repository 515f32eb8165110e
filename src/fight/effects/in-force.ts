import * as v from 'valibot'
import type { EffectParts, NumberPart } from '../../rules/abilities/effect'
import { signed } from '../../rules/dice'
import type { Combatant, Condition } from '../combatant'

// What the effects on someone come to.

/** Something added to a number, under the name that it has in the working. */
export const Bonus = v.object({ source: v.string(), amount: v.number() })
export type Bonus = v.InferOutput<typeof Bonus>

export function bonusesTo(part: NumberPart, { conditions }: Combatant): Bonus[] {
  const bonuses: Bonus[] = []
  for (const { name, called = name, does } of conditions)
    if (does?.[part]) bonuses.push({ source: called, amount: does[part] })
  return bonuses
}

export const totalOf = (bonuses: readonly Bonus[]): number => bonuses.reduce((sum, { amount }) => sum + amount, 0)

/** "Bless +1" */
export const bonusText = ({ source, amount }: Bonus): string => `${source} ${signed(amount)}`

export const bonusesText = (bonuses: readonly Bonus[] = []): string => bonuses.map(bonusText).join(', ')

/** Undefined for none, so that an event leaves the field out. */
export const ifAny = <Item>(items: readonly Item[]): Item[] | undefined => (items.length > 0 ? [...items] : undefined)

export const effectThat = (part: keyof EffectParts, { conditions }: Combatant): Condition | undefined =>
  conditions.find(({ does }) => does?.[part])

export const acOf = (someone: Combatant): number | undefined =>
  someone.ac === undefined ? undefined : someone.ac + totalOf(bonusesTo('ac', someone))

/** Whether it costs its bearer their turn. A monster that cannot attack has nothing else to do with one. */
export const stopsTurns = ({ does }: Pick<Condition, 'does'>, { role }: Combatant): boolean =>
  !!does && !!(does.cannotAct || does.helpless || does.outOfFight || (does.cannotAttack && role === 'monster'))

/** Whether being slowed costs them this round. */
export function sitsOut(someone: Combatant, round: number): boolean {
  const slowed = effectThat('everyOtherRound', someone)
  return !!slowed && (round - (slowed.losesRound ?? 0)) % 2 === 0
}

/** The effect that forbids them to attack, if any. */
export const whatStopsAttacks = (someone: Combatant): Condition | undefined =>
  someone.conditions.find((condition) => condition.does?.cannotAttack || stopsTurns(condition, someone))
