import '../campaign/campaign.css'
import { createMemo, createSignal, For, type JSX, lazy, Show } from 'solid-js'
import type { Encounter } from '../../campaign/prepared/encounter'
import { foesText } from '../../campaign/prepared/foes'
import { byArea, isCleared, searchEncounters, winsAmong } from '../../campaign/prepared/listing'
import { WORLD } from '../../storage/world'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Button, Row } from '../kit/controls'
import { TextField } from '../kit/fields'
import { go } from '../kit/router'
import { LinkCard, Section } from '../kit/Screen'
import { TextDialog } from '../kit/TextDialog'

const EncounterFiles = lazy(() => import('./EncounterFiles'))
const KeyDialog = lazy(() => import('./KeyDialog'))

/** A list shorter than this needs no search. */
const SEARCH_FROM = 6

/** Whether each area was left open, by its campaign and name. The party comes back to the same one all night. */
const leftOpen = new Map<string, boolean>()

/** `current` is the one whose foes are shown beside the list. */
export function Encounters(props: { stored: StoredCampaign; current?: string }): JSX.Element {
  const { stored } = props
  const { campaign, dialogs } = stored
  const [query, setQuery] = createSignal('')
  const wins = createMemo(() => winsAmong(stored.fights()))
  const all = createMemo(() => campaign().encounters)
  const found = createMemo(() => searchEncounters(all(), query()))
  const areas = createMemo(() => byArea(found()))
  const named = createMemo(() => [...areas().keys()].filter(Boolean))
  const within = (area: string): Encounter[] => areas().get(area) ?? []
  function prepare(name: string): void {
    const id = WORLD.newId()
    if (stored.send({ type: 'SaveEncounters', encounters: [{ id, name, combatants: [] }] }))
      go(`encounter/${stored.id}/${id}`)
  }
  const listed = (encounter: Encounter): JSX.Element => (
    <div class="listed encounter" classList={{ cleared: isCleared(encounter, wins()) }}>
      <label class="check">
        <input
          type="checkbox"
          aria-label={`${encounter.name} cleared`}
          checked={isCleared(encounter, wins())}
          onChange={({ currentTarget: { checked } }) =>
            stored.send({
              type: 'TickEncounter',
              encounter: encounter.id,
              ticked: checked,
              won: wins().get(encounter.id) ?? [],
            })
          }
        />
      </label>
      <LinkCard
        to={`encounter/${stored.id}/${encounter.id}`}
        primary={encounter.id === props.current}
        title={encounter.name}
        note={foesText(encounter) || 'No foes yet'}
      />
      <Button label={`Start ${encounter.name}`} onClick={() => stored.startFight({ encounter })}>
        Start
      </Button>
    </div>
  )
  return (
    <Section title="Encounters" action={<Show when={all().length > 0}>Ticked once cleared</Show>}>
      <Show when={all().length === 0}>
        <p class="muted">Prepare foes at home, and start the fight in one tap.</p>
      </Show>
      <Show when={all().length >= SEARCH_FROM || query()}>
        <TextField label="Find an encounter" placeholder="a room’s number, a foe" value={query()} onInput={setQuery} />
      </Show>
      <Show when={query() && found().length === 0}>
        <p class="muted">None has those words.</p>
      </Show>
      <For each={within('')}>{listed}</For>
      <For each={named()}>
        {(area) => (
          <details
            open={!!query() || (leftOpen.get(`${stored.id}/${area}`) ?? area === named()[0])}
            onToggle={({ currentTarget }) => query() || leftOpen.set(`${stored.id}/${area}`, currentTarget.open)}
          >
            <summary>
              <strong>{area}</strong>{' '}
              <span class="muted">
                {within(area).filter((each) => isCleared(each, wins())).length} of {within(area).length} cleared
              </span>
            </summary>
            <div class="stack tight">
              <For each={within(area)}>{listed}</For>
              <Show when={!query()}>
                <Button
                  look="small"
                  label={`Delete all of these: ${area}`}
                  onClick={() => stored.send({ type: 'DeleteArea', area })}
                >
                  Delete all of these
                </Button>
              </Show>
            </div>
          </details>
        )}
      </For>
      <Row>
        <Button onClick={() => dialogs.show(() => <KeyDialog stored={stored} />)}>Paste a key</Button>
        <Button
          onClick={() =>
            dialogs.show(() => (
              <TextDialog title="Prepare an encounter" label="Name" kind="name" done="Prepare" onDone={prepare} />
            ))
          }
        >
          Prepare one
        </Button>
        <Button onClick={() => dialogs.show(() => <EncounterFiles stored={stored} />)}>Export or import</Button>
      </Row>
    </Section>
  )
}
