import type { JSX } from 'solid-js'
import { erase } from '../../storage/erasing'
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
  beforehand?(): Promise<unknown>
}

export default function DeleteDialog(props: Props): JSX.Element {
  const { campaign, log } = props.scope
  const { name, leaveFor } = props
  async function remove(): Promise<void> {
    try {
      await props.beforehand?.()
      await erase(logStore, campaign, log)
    } catch (error) {
      return notify(`Nothing was deleted. ${causeOf(error)}`)
    }
    go(leaveFor, { replace: true })
    notify(`${name} is deleted.`)
  }
  return (
    <Dialog
      title={`Delete ${name}`}
      subtitle={`${props.consequence} There is no Undo for this, so take a backup first.`}
    >
      <Exporting scope={props.scope} name={name} />
      <Button look="danger" onClick={() => void remove()}>
        Delete for good
      </Button>
    </Dialog>
  )
}
