import type { JSX } from 'solid-js'
import type { FightSummary } from '../../campaign/summary'
import { Dialog } from '../kit/Dialog'
import { Samples } from './Samples'

export default function SamplesDialog(props: { fights: readonly FightSummary[] | undefined }): JSX.Element {
  return (
    <Dialog title="Sample fights" subtitle="They touch no campaign.">
      <Samples fights={props.fights} />
    </Dialog>
  )
}
