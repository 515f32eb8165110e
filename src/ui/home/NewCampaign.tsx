import { createSignal, For, type JSX } from 'solid-js'
import { CAMPAIGN } from '../../campaign/campaign'
import { parseText } from '../../games/kit/sheet-fields'
import { append, journalOf } from '../../log/journal'
import { PRESET_NAMES, PRESETS, type PresetName } from '../../rules/settings'
import { WORLD } from '../../storage/world'
import { Button } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { TextField } from '../kit/fields'
import { go } from '../kit/router'
import { campaignAddress, campaigns, logStore } from '../shell/library'

const BLURBS: Record<PresetName, string> = {
  'Lethal Fighters': 'd20. Fighters risk hit points to maim or kill outright.',
  Majestic: 'd20. Fighters spend a budget of hit dice on attacks.',
  Heartbreaker: 'Pools of d6. Players roll everything, and Counter.',
}

export default function NewCampaign(): JSX.Element {
  const [name, setName] = createSignal('')
  const [error, setError] = createSignal<string>()
  const [preset, setPreset] = createSignal<PresetName>('Lethal Fighters')
  const create = (): void => {
    const read = parseText(name(), 'name')
    if (!read.ok) return void setError(read.error)
    const id = WORLD.newId()
    const started = {
      type: 'CampaignStarted',
      name: read.value || `${preset()} campaign`,
      settings: PRESETS[preset()],
    } as const
    logStore.commit(campaigns.create(append(journalOf(CAMPAIGN, campaignAddress(id), []), [started], WORLD)))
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
          <Button pressed={preset() === each} hint={BLURBS[each]} onClick={() => setPreset(each)}>
            {each}
          </Button>
        )}
      </For>
    </Dialog>
  )
}
