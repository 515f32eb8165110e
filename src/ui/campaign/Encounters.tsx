import { For, type JSX, lazy } from 'solid-js'
import { describeFoes } from '../../campaign/summary'
import { WORLD } from '../../storage/world'
import { Button, Row } from '../kit/controls'
import { go } from '../kit/router'
import { LinkCard, Section } from '../kit/Screen'
import { TextSheet } from '../kit/TextSheet'
import type { Desk } from './desk'

const EncounterFiles = lazy(() => import('./EncounterFiles'))

export function Encounters(props: { desk: Desk }): JSX.Element {
  const { desk } = props
  function prepare(name: string): void {
    const id = WORLD.newId()
    if (desk.record([{ type: 'EncountersSaved', encounters: [{ id, name, combatants: [] }] }]))
      go(`encounter/${desk.id}/${id}`)
  }
  return (
    <Section title="Encounters">
      <For
        each={desk.campaign().encounters}
        fallback={<p class="muted">Prepare foes at home, and start the fight in one tap.</p>}
      >
        {(encounter) => (
          <div class="listed">
            <LinkCard
              to={`encounter/${desk.id}/${encounter.id}`}
              title={encounter.name}
              note={describeFoes(encounter.combatants) || 'No foes yet'}
            />
            <Button label={`Start ${encounter.name}`} onClick={() => desk.startFight({ encounter })}>
              Start
            </Button>
          </div>
        )}
      </For>
      <Row>
        <Button
          onClick={() =>
            desk.sheets.show(() => (
              <TextSheet title="Prepare an encounter" label="Name" kind="name" done="Prepare" onDone={prepare} />
            ))
          }
        >
          Prepare one
        </Button>
        <Button onClick={() => desk.sheets.show(() => <EncounterFiles desk={desk} />)}>Export or import</Button>
      </Row>
    </Section>
  )
}
