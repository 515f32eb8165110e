import { type JSX, Show } from 'solid-js'
import { type Combatant, hpOf } from '../../fight/core/combatant'
import { mention } from '../../fight/core/names'
import { Check } from '../kit/controls'

/** With hit points unknown, only the table can say that a blow was the last. */
export const Fells = (props: { target: Combatant; value: boolean; onChange(fells: boolean): void }): JSX.Element => (
  <Show when={hpOf(props.target) === undefined}>
    <Check checked={props.value} onChange={props.onChange}>
      This blow drops {mention(props.target)}
    </Check>
  </Show>
)
