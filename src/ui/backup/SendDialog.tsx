import type { JSX } from 'solid-js'
import type { Parcel } from '../../storage/backup'
import { Dialog } from '../kit/Dialog'
import { Exporting } from './ExportDialog'

/** Sends the file as soon as it is made, so that one tap does it. */
export default function SendDialog(props: { parcel: Parcel; name: string }): JSX.Element {
  return (
    <Dialog
      title="Send to another device"
      subtitle={`One file holds the campaign, ${props.parcel.fights === 'all' ? 'its' : 'this night’s'} fights and your monsters. On the other device, tap Open a file or drop it on Sunder’s page. What was done on each is kept.`}
    >
      <Exporting atOnce scope={props.parcel} name={props.name} />
    </Dialog>
  )
}
