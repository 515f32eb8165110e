import { type JSX, Show } from 'solid-js'
import { type Combatant, isMonster } from '../../../fight/combatant'
import { canChoose, nextAttackOf, picksWeapon } from '../../../fight/routine'
import { type Aim, type Stance, shoots, weaponOf } from '../../../games/d20/aim'
import { harmWith } from '../../../games/d20/blow'
import { DAMAGE_KINDS } from '../../../rules/abilities/kinds'
import type { Attack } from '../../../rules/attacks'
import { signed } from '../../../rules/dice'
import { Ticks } from '../../abilities/Ticks'
import { useFight } from '../../fight/context/controls'
import { Choices, Stepper } from '../../kit/choices'
import { Check } from '../../kit/controls'

const EDGES = [
  ['disadvantage', 'Disadvantage'],
  ['none', 'Plain'],
  ['advantage', 'Advantage'],
] as const

/**
 * Where there is more than one to choose from. A new weapon decides afresh whether the attack is a missile.
 * A character's is chosen for good, as on the strip, and so is a monster's alternative to its routine. Any other is for this attack.
 */
function WeaponChoice(props: {
  actor: Combatant
  stance: Stance
  onChange(stance: Stance): void
  group?: readonly string[]
}): JSX.Element {
  const { fight, send, correcting } = useFight()
  function choose(weapon: number): void {
    const { actor } = props
    const attack = attacks()[weapon]
    const forGood = !correcting && !(isMonster(actor) && picksWeapon(actor)) && attack && canChoose(actor, attack)
    if (forGood && attack !== nextAttackOf(fight(), actor))
      send({ type: 'ChooseWeapon', actors: [...(props.group ?? [actor.id])], weapon })
    props.onChange({ ...props.stance, weapon, missile: undefined, kinds: undefined })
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

interface Props {
  actor: Combatant
  /** All who attack, where it is a group. */
  group?: readonly string[]
  stance: Stance
  aim: Aim
  onChange(stance: Stance): void
}

/** The referee's say in an attack. */
export default function Adjusting(props: Props): JSX.Element {
  const { fight } = useFight()
  const change = (more: Stance): void => props.onChange({ ...props.stance, ...more })
  return (
    <>
      <Stepper
        label="To hit"
        value={props.stance.adjusted ?? 0}
        shown={signed(props.stance.adjusted ?? 0)}
        least={-20}
        most={20}
        onChange={(adjusted) => change({ adjusted })}
      />
      <Choices
        label="Advantage"
        options={EDGES}
        value={props.aim.edge ?? 'none'}
        onChange={(edge) => change({ edge })}
      />
      <Check checked={shoots(fight(), props.actor, props.stance)} onChange={(missile) => change({ missile })}>
        A missile
      </Check>
      <Show when={!props.stance.using?.damage && (!props.group || picksWeapon(props.actor))}>
        <WeaponChoice {...props} />
      </Show>
      <Show when={fight().roster.some(({ abilities }) => abilities)}>
        <Ticks
          label="Its damage is"
          options={DAMAGE_KINDS}
          value={harmWith(props.actor, weaponOf(fight(), props.actor, props.stance), props.stance).kinds}
          onChange={(kinds) => change({ kinds })}
        />
      </Show>
    </>
  )
}
