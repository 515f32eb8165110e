import { For, type JSX } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { abilitiesOf, usesLeft } from '../../../fight/effects/abilities'
import { firstTargetOf } from '../../../fight/effects/first-target'
import type { Power } from '../../../rules/abilities/ability'
import { Button } from '../../kit/controls'
import { type FightControls, useFight } from '../context/controls'
import { PowerPad } from './lazy-pads'

/** Opens the pad for an action. */
export function takeAction({ fight, view, dialogs }: FightControls, actor: Combatant, power: Power): void {
  // With no d20 to throw it by, a flask is entered as any other action is.
  const target = power.attack && (view.rollsD20 || !power.damage) && firstTargetOf(fight(), actor, power)
  dialogs.show(() =>
    target ? (
      <view.Attack actors={[actor.id]} target={target.id} using={power} />
    ) : (
      <PowerPad actor={actor.id} power={power} />
    ),
  )
}

export function usesText(actor: Combatant, power: Power): string | undefined {
  const left = usesLeft(actor, power)
  return left === undefined ? undefined : `${left} left`
}

/** The actor's spells and other actions, for their strip. */
export function Actions(props: { actor: Combatant }): JSX.Element {
  const controls = useFight()
  return (
    <For each={abilitiesOf(props.actor, 'action')}>
      {(power) => (
        <Button
          look="quiet"
          hint={usesText(props.actor, power)}
          onClick={() => takeAction(controls, props.actor, power)}
        >
          <span class="action" classList={{ counted: !!power.uses }}>
            {power.name}
          </span>
        </Button>
      )}
    </For>
  )
}
