import type { JSX } from 'solid-js'
import { For } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { hpOf } from '../../../fight/derived'
import { nameOf } from '../../../fight/names'
import { hpText } from '../../../review/cards'
import { statusText } from '../../../review/marks'
import { Button } from '../../kit/controls'

interface TargetsProps {
  among: readonly Combatant[]
  value: string
  isOpen?(someone: Combatant): boolean
  hint?(someone: Combatant): string | undefined
  onPick(id: string): void
}

/** The foes for the next swing, in one line. */
export const Targets = (props: TargetsProps): JSX.Element => (
  <fieldset class="strip" aria-label="Next target">
    <For each={props.among}>
      {(someone) => (
        <Button
          look={props.isOpen?.(someone) === false ? 'closed' : undefined}
          pressed={someone.id === props.value}
          hint={[
            hpOf(someone) === undefined ? hpText(someone) : `${hpOf(someone)} hp`,
            statusText(someone),
            props.hint?.(someone),
            props.isOpen?.(someone) === false && 'no attack left',
          ]
            .filter(Boolean)
            .join(' · ')}
          onClick={() => props.onPick(someone.id)}
        >
          {nameOf(someone)}
        </Button>
      )}
    </For>
  </fieldset>
)
