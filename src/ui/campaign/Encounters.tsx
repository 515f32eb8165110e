import { For, type JSX, lazy } from 'solid-js'
import { describeFoes } from '../../campaign/summary'
import { WORLD } from '../../storage/world'
import { Button, Row } from '../kit/controls'
import { go } from '../kit/router'
import { LinkCard, Section } from '../kit/Screen'
import { TextDialog } from '../kit/TextDialog'
import type { StoredCampaign } from './stored-campaign'

const EncounterFiles = lazy(() => import('./EncounterFiles'))

/** `current` is the one whose foes are shown beside the list. */
export function Encounters(props: { stored: StoredCampaign; current?: string }): JSX.Element {
  const { stored } = props
  function prepare(name: string): void {
    const id = WORLD.newId()
    if (stored.send({ type: 'SaveEncounters', encounters: [{ id, name, combatants: [] }] }))
      go(`encounter/${stored.id}/${id}`)
  }
  return (
    <Section title="Encounters">
      <For
        each={stored.campaign().encounters}
        fallback={<p class="muted">Prepare foes at home, and start the fight in one tap.</p>}
      >
        {(encounter) => (
          <div class="listed">
            <LinkCard
              to={`encounter/${stored.id}/${encounter.id}`}
              primary={encounter.id === props.current}
              title={encounter.name}
              note={describeFoes(encounter.combatants) || 'No foes yet'}
            />
            <Button label={`Start ${encounter.name}`} onClick={() => stored.startFight({ encounter })}>
              Start
            </Button>
          </div>
        )}
      </For>
      <Row>
        <Button
          onClick={() =>
            stored.dialogs.show(() => (
              <TextDialog title="Prepare an encounter" label="Name" kind="name" done="Prepare" onDone={prepare} />
            ))
          }
        >
          Prepare one
        </Button>
        <Button onClick={() => stored.dialogs.show(() => <EncounterFiles stored={stored} />)}>Export or import</Button>
      </Row>
    </Section>
  )
}
