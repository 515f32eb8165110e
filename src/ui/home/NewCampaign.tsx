import { createSignal, For, type JSX } from 'solid-js'
import { PRESET_BLURBS } from '../../rules/house-rules'
import { PRESET_NAMES, type PresetName } from '../../rules/settings'
import { parseText } from '../../rules/typed-text'
import { addCampaign } from '../../stores/campaign-logs'
import { Button } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { TextField } from '../kit/fields'
import { go } from '../kit/router'
import { library } from '../shell/library'

export default function NewCampaign(): JSX.Element {
  const [name, setName] = createSignal('')
  const [error, setError] = createSignal<string>()
  const [preset, setPreset] = createSignal<PresetName>('Lethal Fighters')
  const create = (): void => {
    const read = parseText(name(), 'name')
    if (!read.ok) return void setError(read.error)
    const id = addCampaign(library, preset(), read.value)
    void navigator.storage?.persist?.()
    go(`campaign/${id}`)
  }
  return (
    <Dialog
      title="New campaign"
      subtitle="House rules can be changed later."
      footer={
        <Button look="primary" onClick={create}>
          Create campaign
        </Button>
      }
    >
      <TextField label="Name" value={name()} error={error()} onInput={setName} onEnter={create} />
      <For each={PRESET_NAMES}>
        {(each) => (
          <Button pressed={preset() === each} hint={PRESET_BLURBS[each]} onClick={() => setPreset(each)}>
            {each}
          </Button>
        )}
      </For>
    </Dialog>
  )
}
