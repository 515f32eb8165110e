import { type JSX, Show } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { nextAttackOf } from '../../../fight/routine'
import type { Aim, Stance } from '../../../games/d20/aim'
import type { Attack } from '../../../rules/attacks'
import { showAc } from '../../../rules/d20'
import { signed } from '../../../rules/dice'
import type { Settings } from '../../../rules/settings'
import { useFight } from '../../fight/context/controls'
import { Check, Choices, Stepper } from '../../kit/controls'

/** "Needs 12+ on a d20 (AC 15, +3)" */
export function needsText({ need, ac, bonus, edge }: Aim, { acStyle }: Settings): string {
  const armour = ac === undefined ? 'AC unknown' : `AC ${showAc(ac, acStyle)}`
  const dice = edge ? `the ${edge === 'advantage' ? 'higher' : 'lower'} of two d20` : 'a d20'
  if (need === undefined || bonus === undefined)
    return [armour, bonus !== undefined && `${signed(bonus)} to hit`, edge].filter(Boolean).join(', ')
  return `Needs ${need}+ on ${dice} (${armour}, ${signed(bonus)})`
}

const EDGES = [
  ['disadvantage', 'Disadvantage'],
  ['none', 'Plain'],
  ['advantage', 'Advantage'],
] as const

/** Where there is more than one to choose from. A new weapon decides afresh whether the attack is a missile. */
export function WeaponChoice(props: { actor: Combatant; stance: Stance; onChange(stance: Stance): void }): JSX.Element {
  const { fight } = useFight()
  const attacks = (): Attack[] => props.actor.attacks ?? []
  return (
    <Show when={attacks().length > 1}>
      <Choices
        label="Weapon"
        options={attacks().map(({ name }, place) => [place, name] as const)}
        value={attacks().indexOf(nextAttackOf(fight(), props.actor, props.stance.weapon))}
        onChange={(weapon) => props.onChange({ ...props.stance, weapon, missile: undefined })}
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
      label="Edge"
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
