import type { JSX } from 'solid-js'
import { createSignal, For } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import { isUp } from '../../../fight/health'
import { mention, nameOf } from '../../../fight/names'
import { opponentsOf } from '../../../fight/turns'
import { useFight } from '../../fight/context/controls'
import { Button, Check } from '../../kit/controls'
import { Dialog, useClose } from '../../kit/Dialog'

export default function ThreatsDialog(props: { actor: Combatant }): JSX.Element {
  const { fight, send } = useFight()
  const close = useClose()
  const [clear, setClear] = createSignal(fight().clearOf[props.actor.id] ?? [])
  return (
    <Dialog
      title={`Who threatens ${mention(props.actor)}?`}
      subtitle="The costliest use up the budget first."
      footer={
        <Button
          look="primary"
          onClick={() => send({ type: 'TickThreats', actor: props.actor.id, clear: clear() }, close)}
        >
          Done
        </Button>
      }
    >
      <div class="grid roomy">
        <For each={opponentsOf(fight(), props.actor).filter(isUp)}>
          {(foe) => (
            <Check
              checked={!clear().includes(foe.id)}
              onChange={(on) => setClear(on ? clear().filter((id) => id !== foe.id) : [...clear(), foe.id])}
            >
              {nameOf(foe)}
            </Check>
          )}
        </For>
      </div>
    </Dialog>
  )
}
