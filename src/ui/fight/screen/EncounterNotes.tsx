import { StickyNote } from 'lucide'
import { For, type JSX, Show } from 'solid-js'
import type { Encounter } from '../../../campaign/prepared/encounter'
import { encountersAmong } from '../../../campaign/prepared/listing'
import { Briefing } from '../../encounters/Briefing'
import { Button } from '../../kit/controls'
import { Dialog } from '../../kit/Dialog'
import { Icon } from '../../kit/Icon'
import { Section } from '../../kit/Screen'
import { useFight } from '../context/controls'
import type { StoredFight } from '../context/stored-fight'
import { TakeTreasure } from './TakeTreasure'

/** The button that opens the notes and treasure of the encounters that a fight's foes came from. */
export default function EncounterNotes(props: { stored: StoredFight }): JSX.Element {
  const { fight, dialogs } = useFight()
  const described = (): Encounter[] =>
    encountersAmong(props.stored.campaign(), fight().encounters).filter(
      ({ note, treasure, worth }) => note || treasure || worth,
    )
  const notes = (): JSX.Element => (
    <Dialog title="Note and treasure" footer={<TakeTreasure stored={props.stored} />}>
      <For each={described()}>
        {(encounter) => (
          <Section title={encounter.name}>
            <Briefing encounter={encounter} />
          </Section>
        )}
      </For>
    </Dialog>
  )
  return (
    <Show when={described().length > 0}>
      <Button look="icon" label="Note and treasure" onClick={() => dialogs.show(notes)}>
        <Icon of={StickyNote} />
      </Button>
    </Show>
  )
}
