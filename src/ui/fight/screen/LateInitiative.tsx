import type { JSX } from 'solid-js'
import { listOf } from '../../../fight/names'
import { Button } from '../../kit/controls'
import { useFight } from '../context/controls'

/** Asks for the initiative of those who joined in mid-round. */
export default function LateInitiative(props: { names: string[] }): JSX.Element {
  const { view, send, dialogs } = useFight()
  return (
    <div class="banner">
      <p>Initiative for {listOf(props.names)}? Otherwise they act last.</p>
      <Button look="small" onClick={() => dialogs.show(() => <view.InitiativeDialog />)}>
        Enter
      </Button>
      <Button look="small" onClick={() => send(view.rollInitiative)}>
        Roll
      </Button>
    </div>
  )
}
