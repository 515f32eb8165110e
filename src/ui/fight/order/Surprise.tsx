import { For, type JSX, Show } from 'solid-js'
import { SIDES } from '../../../fight/combatant'
import { Button, Row } from '../../kit/controls'
import { useClose } from '../../kit/Dialog'
import { useFight } from '../context/controls'

/** Before the first round, either side can be given one to itself. */
export function Surprise(): JSX.Element {
  const { send, fight } = useFight()
  const close = useClose()
  return (
    <Show when={fight().stage === 'setup'}>
      <Row>
        <For each={SIDES}>
          {(side) => (
            <Button look="small" hint={`for the ${side}`} onClick={() => send({ type: 'GrantSurprise', side }, close)}>
              Surprise round
            </Button>
          )}
        </For>
      </Row>
    </Show>
  )
}
