import { createSignal, type JSX } from 'solid-js'
import { worthIn } from '../../campaign/key/treasure'
import type { Encounter } from '../../campaign/prepared/encounter'
import { byArea } from '../../campaign/prepared/listing'
import { LIMITS } from '../../rules/limits'
import { parseWhole } from '../../rules/typed-text'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Choices } from '../kit/choices'
import { Button } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { FieldKeys, TextField } from '../kit/fields'

const MOST_AREAS_OFFERED = 6

export default function DescribeDialog(props: { stored: StoredCampaign; encounter: Encounter }): JSX.Element {
  const { stored, encounter } = props
  const close = useClose()
  const [area, setArea] = createSignal(encounter.area)
  const [note, setNote] = createSignal(encounter.note)
  const [treasure, setTreasure] = createSignal(encounter.treasure)
  const [typedWorth, setWorth] = createSignal<string>()
  const [error, setError] = createSignal<string>()
  /** It follows the treasure's words until it is typed in itself. */
  const worth = (): string =>
    typedWorth() ?? `${(treasure() === encounter.treasure ? encounter.worth : worthIn(treasure() ?? '')) ?? ''}`
  const areas = [...byArea(stored.campaign().encounters).keys()].filter(Boolean).slice(-MOST_AREAS_OFFERED)
  function save(): void {
    const xp = parseWhole(worth().trim() || '0', 0, LIMITS.xp)
    if (!xp.ok) return void setError(xp.error)
    const described = { area: area(), note: note(), treasure: treasure(), worth: xp.value || undefined }
    if (stored.send({ type: 'DescribeEncounter', encounter: encounter.id, ...described })) close()
  }
  return (
    <Dialog
      tall
      title="Note and treasure"
      subtitle="They are at hand in the fight, and the players never see them."
      footer={
        <>
          <FieldKeys />
          <Button look="primary" onClick={save}>
            Save
          </Button>
        </>
      }
    >
      <TextField label="Note" kind="lines" value={note()} onInput={setNote} />
      <TextField
        label="Treasure"
        kind="long"
        placeholder="300 gp, 2 gems worth 50 gp each"
        value={treasure()}
        onInput={setTreasure}
      />
      <TextField label="Its worth, in XP" kind="number" value={worth()} error={error()} onInput={setWorth} />
      <TextField label="Listed under" placeholder="a dungeon, or a level" value={area()} onInput={setArea} />
      <Choices label="Lists" options={areas.map((each) => [each, each] as const)} value={area()} onChange={setArea} />
    </Dialog>
  )
}
