import type { JSX } from 'solid-js'
import { survivorsOf } from '../../campaign/survivors'
import { WORLD } from '../../storage/world'
import { notify } from '../kit/Notice'
import { TextSheet } from '../kit/TextSheet'
import type { Live } from './live'
import { useTable } from './table'

export default function SurvivorsSheet(props: { live: Live }): JSX.Element {
  const { fight } = useTable()
  function save(name: string): void {
    props.live.toCampaign(() => [
      { type: 'EncountersSaved', encounters: [{ id: WORLD.newId(), name, combatants: survivorsOf(fight()) }] },
    ])
    notify(`“${name}” is among the campaign’s encounters.`)
  }
  return (
    <TextSheet
      title="Save the survivors"
      label="Encounter name"
      kind="name"
      value={`${fight().name}: survivors`}
      onDone={save}
    />
  )
}
