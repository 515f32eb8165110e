import type { JSX } from 'solid-js'
import { survivorsOf } from '../../../campaign/survivors'
import { titleOfFight } from '../../../fight/title'
import { WORLD } from '../../../storage/world'
import { notify } from '../../kit/Notice'
import { TextDialog } from '../../kit/TextDialog'
import { useFight } from '../context/controls'
import type { StoredFight } from '../context/stored-fight'

export default function SurvivorsDialog(props: { stored: StoredFight }): JSX.Element {
  const { fight } = useFight()
  function save(name: string): void {
    const encounters = [{ id: WORLD.newId(), name, combatants: survivorsOf(fight()) }]
    if (props.stored.sendHome({ type: 'SaveEncounters', encounters }))
      notify(`“${name}” is among the campaign’s encounters.`)
  }
  return (
    <TextDialog
      title="Save the survivors"
      label="Encounter name"
      kind="name"
      value={`${titleOfFight(fight())}: survivors`}
      onDone={save}
    />
  )
}
