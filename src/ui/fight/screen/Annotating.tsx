import type { JSX } from 'solid-js'
import { titleOfFight } from '../../../fight/title'
import { Button } from '../../kit/controls'
import { TextDialog } from '../../kit/TextDialog'
import { useFight } from '../context/controls'

/** The two things a referee can write on a fight at any time. */
export function Annotating(): JSX.Element {
  const { fight, send, dialogs } = useFight()
  const note = (): JSX.Element => (
    <TextDialog
      title="A note for the log"
      label="Note"
      kind="note"
      onDone={(text) => send({ type: 'WriteNote', text })}
    />
  )
  const rename = (): JSX.Element => (
    <TextDialog
      title="Rename the fight"
      label="Name"
      kind="name"
      value={titleOfFight(fight())}
      onDone={(name) => send({ type: 'Rename', name })}
    />
  )
  return (
    <>
      <Button onClick={() => dialogs.show(note)}>Write a note</Button>
      <Button onClick={() => dialogs.show(rename)}>Rename</Button>
    </>
  )
}
