import type { JSX } from 'solid-js'
import { Button } from '../kit/controls'
import { TextSheet } from '../kit/TextSheet'
import { useTable } from './table'

/** The two things a referee can write on a fight at any time. */
export function Annotating(): JSX.Element {
  const { fight, send, sheets } = useTable()
  const note = (): JSX.Element => (
    <TextSheet
      title="A note for the log"
      label="Note"
      kind="note"
      onDone={(text) => send({ type: 'WriteNote', text })}
    />
  )
  const rename = (): JSX.Element => (
    <TextSheet
      title="Rename the fight"
      label="Name"
      kind="name"
      value={fight().name}
      onDone={(name) => send({ type: 'Rename', name })}
    />
  )
  return (
    <>
      <Button onClick={() => sheets.show(note)}>Write a note</Button>
      <Button onClick={() => sheets.show(rename)}>Rename</Button>
    </>
  )
}
