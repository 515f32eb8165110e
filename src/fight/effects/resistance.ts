import type { Outcome } from '../../rules/abilities/ability'
import type { DamageKind, Nature } from '../../rules/abilities/kinds'
import { folded } from '../../rules/spelling'
import type { Combatant } from '../combatant'
import type { CoreEvent } from '../events'
import { lowered, mention } from '../names'
import { abilitiesOf, isUndead } from './abilities'
import { effectThat, ifAny } from './in-force'

export const UNDEAD_IMMUNITIES: readonly Nature[] = ['sleep', 'charm', 'hold', 'poison']

type Resistance = 'immune' | 'half'

/** What some damage is, to whoever may resist it. */
export interface Harm {
  kinds: readonly DamageKind[]
  /** A weapon's blow. If it is silver or magic, an immunity to its fire does not stop the steel. */
  weapon?: boolean
  onlyUndead?: boolean
  /** The referee says that no immunity applies. */
  regardless?: boolean
}

/** A blow's kinds, with any that an effect lends it. */
export const blowKinds = (actor: Combatant, kinds: readonly DamageKind[]): readonly DamageKind[] =>
  effectThat('magic', actor) && !kinds.includes('magic') ? [...kinds, 'magic'] : kinds

export function resistanceOf(
  target: Combatant,
  { kinds, weapon, onlyUndead, regardless }: Harm,
): Resistance | undefined {
  if (regardless) return undefined
  if (onlyUndead && !isUndead(target)) return 'immune'
  if (!target.abilities || (kinds.includes('holy') && isUndead(target))) return undefined
  const steel = weapon ? kinds.filter((kind) => kind === 'magic' || kind === 'silver') : []
  const resisted = steel.length > 0 ? steel : kinds
  const shields = [
    ...abilitiesOf(target, 'immunity').filter(({ to }) => resisted.some((kind) => to.includes(kind))),
    ...abilitiesOf(target, 'ward').filter(({ except }) => !kinds.some((kind) => except.includes(kind))),
  ]
  if (shields.length === 0) return undefined
  return shields.every(({ half }) => half) ? 'half' : 'immune'
}

export type Damage = Extract<CoreEvent, { type: 'DamageDealt' }>

/**
 * What gets through to one target, as the fields of the event that deals it. Spread them last: V8 is slow to add
 * fields after a leading spread, and a forecast does this for every blow.
 */
export function damageTo(
  target: Combatant,
  amount: number,
  harm: Harm,
): Pick<Damage, 'type' | 'targets' | 'amount' | 'kinds' | 'resisted'> {
  const resisted = resistanceOf(target, harm)
  const through = { immune: 0, half: Math.floor(amount / 2), all: amount }[resisted ?? 'all']
  return { type: 'DamageDealt', targets: [target.id], amount: through, kinds: ifAny(harm.kinds), resisted }
}

/** Whether a sleep, a poison or the like has no hold on them. */
export function isImmuneTo(target: Combatant, outcome: Partial<Outcome>): boolean {
  const { spares, onlyUndead, nature = outcome.effect?.nature } = outcome
  if (onlyUndead && !isUndead(target)) return true
  if (spares && ` ${folded(`${target.className ?? ''} ${target.name}`)} `.includes(` ${folded(spares)} `)) return true
  if (!nature) return false
  return (
    (isUndead(target) && UNDEAD_IMMUNITIES.includes(nature)) ||
    abilitiesOf(target, 'immunity').some(({ to, half }) => !half && to.includes(nature))
  )
}

/** What is to be said before a blow is entered, even if the referee has set the immunity aside. */
export function warningFor(target: Combatant, weapon: string | undefined, harm: Harm): string | undefined {
  const resisted = resistanceOf(target, { ...harm, regardless: false })
  return (
    resisted &&
    `The ${lowered(weapon || 'blow')} ${resisted === 'immune' ? 'cannot hurt' : 'does half damage to'} ${mention(target)}.`
  )
}
