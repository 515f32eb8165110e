import './sharing.css'
import { type JSX, Show } from 'solid-js'
import { Button } from '../kit/controls'
import { Dialog, type Dialogs } from '../kit/Dialog'
import { Joining, Seats } from './Joining'
import { LinkTrouble } from './LinkTrouble'
import { present, seating, state } from './referee-link'

const TableDialog = (): JSX.Element => (
  <Dialog tall title="The live table">
    <LinkTrouble />
    <Joining />
    <Seats />
  </Dialog>
)

/** How the live table stands, and the way to its QR code and seats. */
export function TableButton(props: { dialogs: Dialogs }): JSX.Element {
  const connected = (): number =>
    seating().seats.filter(({ character }) => present()?.seated.includes(character)).length
  const away = (): number => seating().seats.length - connected()
  return (
    <Show when={state() === 'live' || state() === 'connecting'} fallback={<LinkTrouble />}>
      <Button look="quiet" onClick={() => props.dialogs.show(TableDialog)}>
        Live table: {connected()} seated{away() > 0 && `, ${away()} not connected`}
      </Button>
    </Show>
  )
}
