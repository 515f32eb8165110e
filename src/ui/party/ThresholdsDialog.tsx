import { createSignal, type JSX } from 'solid-js'
import { parseThresholds, withThresholds } from '../../campaign/levels'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Button, Row } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { TextField } from '../kit/fields'

export function ThresholdsDialog(props: {
  stored: StoredCampaign
  table: { name: string; xp: number[] }
}): JSX.Element {
  const { campaign, send } = props.stored
  const { name, xp } = props.table
  const close = useClose()
  const [text, setText] = createSignal(xp.join(' '))
  const [error, setError] = createSignal<string>()
  const keep = (thresholds?: number[]): void =>
    void (send({ type: 'ChangeSettings', settings: withThresholds(campaign().settings, name, thresholds) }) && close())
  function save(): void {
    const read = parseThresholds(text())
    if (read.ok) keep(read.value)
    else setError(read.error)
  }
  return (
    <Dialog
      title={`${name}: XP for each level`}
      subtitle="For everyone of this class in the campaign."
      footer={
        <Row>
          <Button onClick={() => keep()}>Go by B/X</Button>
          <Button look="primary" onClick={save}>
            Save
          </Button>
        </Row>
      }
    >
      <TextField
        label="From level 2 on"
        kind="long"
        placeholder="2000 4000 8000 16000"
        value={text()}
        error={error()}
        onInput={setText}
      />
    </Dialog>
  )
}
