import { type JSX, lazy } from 'solid-js'
import { Dialog } from '../../kit/Dialog'
import { href } from '../../kit/router'
import type { StoredFight } from '../context/stored-fight'

export const RunningLog = lazy(() => import('./RunningLog'))

export const LogDialog = (props: { stored: StoredFight }): JSX.Element => (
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
