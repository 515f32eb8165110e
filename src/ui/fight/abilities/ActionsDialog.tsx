import { type JSX, Show } from 'solid-js'
import { abilitiesOf } from '../../../fight/effects/abilities'
import { mention } from '../../../fight/names'
import type { Power } from '../../../rules/abilities/ability'
import { ACTIONS } from '../../../rules/abilities/actions'
import { AbilityButtons } from '../../abilities/AbilityButtons'
import { Button } from '../../kit/controls'
import { Dialog } from '../../kit/Dialog'
import { useCombatant, useFight } from '../context/controls'
import { takeAction, usesText } from './Actions'

/** Anyone's own actions, in turn or out of it, and any built-in one, as from a scroll. */
export default function ActionsDialog(props: { actor: string; onOther?(): void }): JSX.Element {
  const controls = useFight()
  const actor = useCombatant(() => props.actor)
  const own = (): Power[] => abilitiesOf(actor(), 'action')
  const take = (power: Power): void => takeAction(controls, actor(), power)
  return (
    <Dialog
      title={`What does ${mention(actor())} use?`}
      subtitle="Edit their sheet to keep one in their strip."
      footer={
        props.onOther && (
          <Button hint="their sheet, and all else that they can do" onClick={() => props.onOther?.()}>
            Other…
          </Button>
        )
      }
    >
      <Show when={own().length > 0}>
        <AbilityButtons title="Their own" abilities={own()} hint={(power) => usesText(actor(), power)} onPick={take} />
      </Show>
      <AbilityButtons
        title="Just this once"
        abilities={ACTIONS.filter(({ name }) => !own().some((power) => power.name === name))}
        onPick={take}
      />
    </Dialog>
  )
}
