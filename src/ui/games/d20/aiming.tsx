import { createMemo, type JSX, Show } from 'solid-js'
import { type Combatant, isMonster } from '../../../fight/combatant'
import { canChoose, nextAttackOf } from '../../../fight/routine'
import { type Aim, aimAt, bonusPartsOf, type Stance } from '../../../games/d20/aim'
import { dotted } from '../../../games/kit/sheet'
import type { Attack } from '../../../rules/attacks'
import { d20Chance, flip, showAc } from '../../../rules/d20'
import { percent, signed } from '../../../rules/dice'
import type { Settings } from '../../../rules/settings'
import { Figure } from '../../fight/actions/Figure'
import { useFight } from '../../fight/context/controls'
import { Check, Choices, Stepper } from '../../kit/controls'

const armourText = (ac: number | undefined, style: Settings['acStyle']): string =>
  ac === undefined ? 'AC unknown' : `AC ${showAc(ac, style)}`

const diceText = (edge: Aim['edge']): string =>
  edge ? `the ${edge === 'advantage' ? 'higher' : 'lower'} of two d20` : 'a d20'

/** "Needs 12+ on a d20 (AC 15, +3)" */
export function needsText({ need, ac, bonus, edge }: Aim, { acStyle }: Settings): string {
  const armour = armourText(ac, acStyle)
  if (need === undefined || bonus === undefined)
    return [armour, bonus !== undefined && `${signed(bonus)} to hit`, edge].filter(Boolean).join(', ')
  return `Needs ${need}+ on ${diceText(edge)} (${armour}, ${signed(bonus)})`
}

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
    const { need, edge } = aim()
    if (need === undefined) return `Say whether it hits${edge ? `, with ${edge}` : ''}`
    return `on ${diceText(edge)}: ${percent(d20Chance(need, edge))}`
  }
  function working(): string {
    const { acStyle } = fight().settings
    const parts = bonusPartsOf(fight(), props.actor, props.stance).map(([source, bonus], place) =>
      place === 0 && acStyle === 'descending' ? `THAC0 ${flip(bonus)}` : `${source} ${signed(bonus)}`,
    )
    return dotted([armourText(aim().ac, acStyle), ...parts, parts.length === 0 && 'to-hit unknown'])
  }
  return (
    <Figure value={aim().need === undefined ? '?' : `${aim().need}+`}>
      {odds()}
      {props.children} <span class="muted">{working()}</span>
    </Figure>
  )
}

const EDGES = [
  ['disadvantage', 'Disadvantage'],
  ['none', 'Plain'],
  ['advantage', 'Advantage'],
] as const

/**
 * Where there is more than one to choose from. A new weapon decides afresh whether the attack is a missile.
 * A character's is chosen for good, as on the strip, and a monster's for this attack.
 */
export function WeaponChoice(props: {
  actor: Combatant
  stance: Stance
  onChange(stance: Stance): void
  group?: readonly string[]
}): JSX.Element {
  const { fight, send, correcting } = useFight()
  function choose(weapon: number): void {
    const { actor } = props
    const attack = attacks()[weapon]
    const forGood = !correcting && !isMonster(actor) && attack && canChoose(actor, attack)
    if (forGood && attack !== nextAttackOf(fight(), actor))
      send({ type: 'ChooseWeapon', actors: [...(props.group ?? [actor.id])], weapon })
    props.onChange({ ...props.stance, weapon, missile: undefined })
  }
  const attacks = (): Attack[] => props.actor.attacks ?? []
  return (
    <Show when={attacks().length > 1}>
      <Choices
        label="Weapon"
        options={attacks().map(({ name }, place) => [place, name] as const)}
        value={attacks().indexOf(nextAttackOf(fight(), props.actor, props.stance.weapon))}
        onChange={choose}
      />
    </Show>
  )
}

export const StanceControls = (props: {
  stance: Stance
  aim: Aim
  missile: boolean
  onChange(stance: Stance): void
}): JSX.Element => (
  <>
    <Stepper
      label="To hit"
      value={props.stance.adjusted ?? 0}
      shown={signed(props.stance.adjusted ?? 0)}
      least={-20}
      most={20}
      onChange={(adjusted) => props.onChange({ ...props.stance, adjusted })}
    />
    <Choices
      label="Advantage"
      options={EDGES}
      value={props.aim.edge ?? 'none'}
      onChange={(edge) => props.onChange({ ...props.stance, edge })}
    />
    <Check checked={props.missile} onChange={(missile) => props.onChange({ ...props.stance, missile })}>
      A missile
    </Check>
  </>
)

export const damageLabel = (extra: number): string =>
  extra > 0 ? `Damage rolled (Sunder adds ${signed(extra)})` : 'Damage dealt'
