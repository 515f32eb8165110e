import { createSignal, For, type JSX } from 'solid-js'
import type { Difference } from '../../../campaign/carry'
import { nameOf } from '../../../fight/names'
import { Button } from '../../kit/controls'
import { Dialog } from '../../kit/Dialog'
import { conditionOf } from '../../sheets/describe'
import { useFight } from '../context/controls'

interface Props {
  title: string
  subtitle: string
  differences: Difference[]
  done: string
  /** Told of those for whom this fight's version was chosen. */
  onDone(chosen: string[]): void
}

/** Shows each character as the campaign and this fight have them. The campaign's stands unless the other is chosen. */
export default function BothVersions(props: Props): JSX.Element {
  const { fight } = useFight()
  const [chosen, setChosen] = createSignal<string[]>([])
  return (
    <Dialog
      title={props.title}
      subtitle={props.subtitle}
      footer={
        <Button look="primary" onClick={() => props.onDone(chosen())}>
          {props.done}
        </Button>
      }
    >
      <For each={props.differences}>
        {({ inFight, inCampaign, ifTaken }) => (
          <fieldset class="stack tight" aria-label={nameOf(inFight)}>
            <strong>{nameOf(inFight)}</strong>
            <div class="row">
              <Button
                pressed={!chosen().includes(inFight.id)}
                hint={inCampaign ? conditionOf(inCampaign, fight().settings) : 'not in the party'}
                onClick={() => setChosen(chosen().filter((id) => id !== inFight.id))}
              >
                The campaign’s
              </Button>
              <Button
                pressed={chosen().includes(inFight.id)}
                hint={conditionOf(ifTaken, fight().settings)}
                onClick={() => setChosen([...chosen(), inFight.id])}
              >
                This fight’s
              </Button>
            </div>
          </fieldset>
        )}
      </For>
    </Dialog>
  )
}
