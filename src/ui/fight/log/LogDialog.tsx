import type { JSX } from 'solid-js'
import { Dialog } from '../../kit/Dialog'
import { href } from '../../kit/router'
import type { StoredFight } from '../context/stored-fight'
import RunningLog from './RunningLog'

export default function LogDialog(props: { stored: StoredFight }): JSX.Element {
  return (
    <Dialog
      tall
      title="Log"
      subtitle="Newest first."
      footer={
        <a class="button" href={href(props.stored.review)}>
          Review and replay
        </a>
      }
    >
      <RunningLog stored={props.stored} />
    </Dialog>
  )
}
