import type { Power } from '../../rules/abilities/ability'
import { effectNamed } from '../../rules/abilities/effects'
import type { Combatant } from '../combatant'
import type { AffectKind } from '../deeds'
import { statusOf } from '../derived'
import { hasFallen, isUp } from '../health'
import { capitalised, mentionAll } from '../names'
import type { CoreFight } from '../state'
import { type Harm, resistanceOf } from './resistance'
import { exemptionOf, harmOf, turningFor, type Use, withinPower } from './use'

// What an action's pad offers and says before anything is rolled.

/** What harms also catches those who lie asleep or held. An effect is not wasted on a foe who has it. */
function isCaught({ damage, dealsHp, kills, effect, friendly }: Power, someone: Combatant): boolean {
  if (damage || dealsHp || kills) return ['up', 'asleep'].includes(statusOf(someone))
  return isUp(someone) && (!!friendly || !someone.conditions.some(({ name }) => name === effect?.name))
}

/** Those of the other side whom it could be aimed at. */
export const foesFacing = ({ roster }: CoreFight, actor: Combatant, power: Power): Combatant[] =>
  roster.filter((each) => each.side !== actor.side && isCaught(power, each))

/** Whom it is for until the referee says otherwise: its whole side, or the only foe that there is. */
export function likelyTargets(fight: CoreFight, actor: Combatant, power: Power, regardless?: boolean): Combatant[] {
  const { roster } = fight
  if (power.friendly)
    return power.targets === 'side' ? roster.filter((each) => each.side === actor.side && !hasFallen(each)) : []
  const foes = foesFacing(fight, actor, power)
  if (power.targets !== 'side') return foes.length === 1 ? foes : []
  return withinPower({ actor, power, targets: foes, regardless })
}

/** Of a group that is tapped. */
export function caughtBy(power: Power, group: readonly Combatant[]): readonly Combatant[] {
  const caught = group.filter((each) => isCaught(power, each))
  return caught.length > 0 ? caught : group
}

/** A sentence for each lot of the targets of whom the same is to be said. */
function grouped(targets: readonly Combatant[], words: (target: Combatant) => string | undefined): string[] {
  const lots = new Map<string, Combatant[]>()
  for (const target of targets) {
    const said = words(target)
    if (said) lots.set(said, [...(lots.get(said) ?? []), target])
  }
  return [...lots].map(([said, some]) => `${capitalised(mentionAll(some))}: ${said}.`)
}

const WORDS = {
  immune: 'immune',
  half: 'half damage',
  tooMighty: 'too mighty',
  dead: 'dead already',
  notReached: undefined,
}

/** Who would shrug off some damage. */
export const resistancesTo = (harm: Harm, targets: readonly Combatant[]): string[] =>
  grouped(targets, (target) => WORDS[resistanceOf(target, harm) ?? 'notReached'])

/** Who would shrug it off, were the referee not to say otherwise. */
export function exemptionsIn({ actor, power, targets }: Use): string[] {
  const use = { actor, power, targets }
  const harms = power.damage || power.dealsHp
  return grouped(
    targets,
    (target) => WORDS[exemptionOf(use, target) ?? ((harms && resistanceOf(target, harmOf(use))) || 'notReached')],
  )
}

/** What a cleric needs against each or, once it is `rolled`, whether that will do. */
export const turningsIn = (use: Use, rolled?: number): string[] =>
  grouped(use.power.turning ? withinPower(use) : [], (target) => {
    const turning = turningFor(use, target)
    if (typeof turning !== 'number') return turning === 'destroyed' ? 'destroyed, with no roll' : 'turned, with no roll'
    if (rolled === undefined) return `turned on ${turning}+`
    return rolled >= turning ? `${rolled} is enough` : `${rolled} is not enough`
  })

/** A first draft of the action that would do again what is being entered by hand. */
export function actionLike({
  kind,
  actor,
  targets,
  ...rest
}: Pick<Power, 'name' | 'kinds' | 'save'> & Omit<Use, 'power'> & { kind: AffectKind }): Power {
  const does = {
    Damage: { damage: '1d6' },
    Heal: { healing: '1d6', kinds: undefined },
    Effect: { effect: effectNamed('Held'), kinds: undefined },
  }
  const friendly = targets.every(({ side }) => side === actor.side) || undefined
  return { kind: 'action', targets: targets.length > 1 ? 'several' : 'one', friendly, ...rest, ...does[kind] }
}
