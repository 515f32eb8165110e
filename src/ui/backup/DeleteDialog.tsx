import type { JSX } from 'solid-js'
import { causeOf } from '../../storage/writer'
import { Button } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { notify } from '../kit/Notice'
import { go } from '../kit/router'
import { logStore } from '../shell/library'
import { Exporting } from './ExportDialog'

interface Props {
  scope: { campaign: string; log?: string }
  name: string
  /** What else goes with it, or stays. */
  consequence: string
  /** The route to go to afterwards. */
  leaveFor: string
  beforehand?(): void
}

export default function DeleteDialog(props: Props): JSX.Element {
  const { campaign, log } = props.scope
  const { name, leaveFor } = props
  function erase(): Promise<void> {
    props.beforehand?.()
    return logStore.erase(campaign, log).then(
      () => {
        go(leaveFor, { replace: true })
        notify(`${name} is deleted.`)
      },
      (error: unknown) => notify(`Nothing was deleted. ${causeOf(error)}`),
    )
  }
  return (
    <Dialog
      title={`Delete ${name}`}
      subtitle={`${props.consequence} There is no Undo for this, so take a backup first.`}
    >
      <Exporting scope={props.scope} name={name} />
      <Button look="danger" onClick={() => void erase()}>
        Delete for good
      </Button>
    </Dialog>
  )
}
