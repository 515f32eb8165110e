import { createMemo, type JSX, lazy } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { bonusesText, bonusText } from '../../../fight/effects/in-force'
import { warningFor } from '../../../fight/effects/resistance'
import { type Aim, aimAt, bonusPartsOf, type Stance, weaponOf } from '../../../games/d20/aim'
import { type Additions, harmWith } from '../../../games/d20/blow'
import { dotted } from '../../../games/kit/sheet'
import { d20Chance, flip, showAc } from '../../../rules/d20'
import { percent, signed } from '../../../rules/dice'
import type { Settings } from '../../../rules/settings'
import { Exemptions } from '../../fight/abilities/Exemptions'
import { Figure } from '../../fight/actions/Figure'
import { useFight } from '../../fight/context/controls'

export const armourText = (ac: number | undefined, style: Settings['acStyle']): string =>
  ac === undefined ? 'AC unknown' : `AC ${showAc(ac, style)}`

export const diceText = (edge: Aim['edge']): string =>
  edge ? `the ${edge === 'advantage' ? 'higher' : 'lower'} of two d20` : 'a d20'

/** The number that a d20 has to reach, with its odds and its working. */
export function ToHit(props: {
  actor: Combatant
  target: Combatant
  stance: Stance
  children?: JSX.Element
}): JSX.Element {
  const { fight } = useFight()
  const aim = createMemo(() => aimAt(fight(), props.actor, props.target, props.stance))
  function odds(): string {
    const { need, edge, sure } = aim()
    if (sure) return 'by itself, on one who is helpless'
    if (need === undefined) return `Say whether it hits${edge ? `, with ${edge}` : ''}`
    return `on ${diceText(edge)}: ${percent(d20Chance(need, edge))}`
  }
  function working(): string {
    const { acStyle } = fight().settings
    const { ac, sure, bonuses = [], acBonuses } = aim()
    const parts = bonusPartsOf(fight(), props.actor, props.stance).map((part, place) =>
      place === 0 && acStyle === 'descending' ? `THAC0 ${flip(part.amount)}` : bonusText(part),
    )
    const armour = `${armourText(ac, acStyle)}${acBonuses ? ` with ${bonusesText(acBonuses)}` : ''}`
    return sure ? '' : dotted([armour, ...parts, parts.length === 0 && 'to-hit unknown', ...bonuses.map(bonusText)])
  }
  return (
    <Figure value={aim().sure ? 'Hits' : aim().need === undefined ? '?' : `${aim().need}+`}>
      {odds()}
      {props.children} <span class="muted">{working()}</span>
    </Figure>
  )
}

/** The warning for a blow that an immunity would stop. */
export function Immunity(props: {
  actor: Combatant
  target: Combatant
  stance: Stance
  onChange?(stance: Stance): void
}): JSX.Element {
  const { fight } = useFight()
  function said(): string | undefined {
    const weapon = weaponOf(fight(), props.actor, props.stance)
    return warningFor(props.target, weapon.name, harmWith(props.actor, weapon, props.stance))
  }
  return (
    <Exemptions
      said={said()}
      regardless={props.stance.regardless}
      onChange={props.onChange && ((regardless) => props.onChange?.({ ...props.stance, regardless }))}
    />
  )
}

export const Adjusting = lazy(() => import('./Adjusting'))

export function damageLabel({ fighter, bonuses, times }: Additions): string {
  const added = [...(fighter > 0 ? [signed(fighter)] : []), ...bonuses.map(bonusText)]
  const does = [added.length > 0 && `adds ${added.join(', ')}`, times && `multiplies by ${times}`].filter(Boolean)
  return does.length > 0 ? `Damage rolled (Sunder ${does.join(', and ')})` : 'Damage dealt'
}
