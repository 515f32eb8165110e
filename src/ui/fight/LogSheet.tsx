import { type JSX, lazy } from 'solid-js'
import { href } from '../kit/router'
import { Sheet } from '../kit/Sheet'
import type { Live } from './live'

export const RunningLog = lazy(() => import('./RunningLog'))

export const LogSheet = (props: { live: Live }): JSX.Element => (
  <Sheet
    tall
    title="Log"
    subtitle="Newest first."
    footer={
      <a class="button" href={href(props.live.review)}>
        Review and replay
      </a>
    }
  >
    <RunningLog live={props.live} />
  </Sheet>
)
