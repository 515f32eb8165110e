import { createSignal, For, type JSX } from 'solid-js'
import { mention } from '../../../fight/names'
import { Button, Row } from '../../kit/controls'
import { Dialog, useClose } from '../../kit/Dialog'
import { TextField } from '../../kit/fields'
import { useCombatant, useFight } from '../context/controls'

export default function InjuryDialog(props: { target: string; place: number }): JSX.Element {
  const { send } = useFight()
  const close = useClose()
  const { target, place } = props
  const someone = useCombatant(() => target)
  const [note, setNote] = createSignal(someone().injuries[place]?.note ?? '')
  const [loses, setLoses] = createSignal(someone().injuries[place]?.loses ?? '')
  return (
    <Dialog title={`Injury to ${mention(someone())}`}>
      <TextField label="What happened" placeholder="hamstrung" value={note()} onInput={setNote} />
      <TextField
        label="What it takes away"
        placeholder="an attack, flight, its gaze"
        value={loses()}
        onInput={setLoses}
      />
      <div class="grid">
        <For each={[...(someone().attacks ?? []), ...(someone().abilities ?? [])]}>
          {({ name }) => (
            <Button look="small" pressed={loses() === name} onClick={() => setLoses(name)}>
              {name}
            </Button>
          )}
        </For>
      </div>
      <Row>
        <Button onClick={() => send({ type: 'HealInjury', target, place }, close)}>Mend it</Button>
        <Button
          look="primary"
          onClick={() => send({ type: 'NoteInjury', target, place, note: note(), loses: loses() }, close)}
        >
          Save
        </Button>
      </Row>
    </Dialog>
  )
}
