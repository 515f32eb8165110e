import { createResource, createSignal, type JSX, Show } from 'solid-js'
import { newTo } from '../../bestiary/bestiary'
import { monstersIn, newEncounters } from '../../campaign/encounters'
import { count } from '../../fight/names'
import { exportEncounters, type Prepared, readEncounters } from '../../storage/encounter-file'
import { tooLarge } from '../../storage/envelope'
import { WORLD } from '../../storage/world'
import { useMonsters } from '../bestiary/own-monsters'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { Button } from '../kit/controls'
import { Dialog, useClose } from '../kit/Dialog'
import { Inbox } from '../kit/Inbox'
import { Outbox } from '../kit/Outbox'
import { Section } from '../kit/Screen'

/** Encounters travel alone, so that preparing on a laptop does not fork the campaign on the phone. */
export default function EncounterFiles(props: { stored: StoredCampaign }): JSX.Element {
  const { stored } = props
  const close = useClose()
  const own = useMonsters()
  const [error, setError] = createSignal<string>()
  const [arriving, setArriving] = createSignal<Prepared>()
  const [parts] = createResource(
    () => own.journal()?.state,
    (bestiary) => {
      const { encounters } = stored.campaign()
      return exportEncounters({ encounters, monsters: monstersIn(encounters, bestiary) }, WORLD.now())
    },
  )
  async function check(file: Blob): Promise<void> {
    if (setError(tooLarge(file.size))) return
    const read = readEncounters(await file.text())
    if (!read.ok) return void setError(read.error)
    setArriving({
      encounters: newEncounters(stored.campaign(), read.value.encounters, WORLD.newId),
      monsters: newTo(own.bestiary(), read.value.monsters),
    })
  }
  function bringIn({ encounters, monsters }: Prepared): void {
    if (stored.send({ type: 'SaveEncounters', encounters }, own.merging(monsters))) close()
  }
  return (
    <Dialog
      title="Encounters"
      subtitle="They travel with their monsters and without the campaign, into any campaign on another device."
    >
      <Show when={stored.campaign().encounters.length > 0 && !arriving()}>
        <Section title={`Export ${count(stored.campaign().encounters.length, 'encounter')}`}>
          <Outbox
            file={parts.latest && { name: `${stored.campaign().name} encounters`, ending: 'json', parts: parts.latest }}
          />
        </Section>
      </Show>
      <Section title="Import">
        <Show when={error()}>
          <p class="error" role="alert">
            {error()}
          </p>
        </Show>
        <Show
          when={arriving()}
          fallback={
            <Inbox
              label="Or paste one"
              onFiles={([file]) => file && void check(file)}
              onText={(text) => void check(new Blob([text]))}
            />
          }
        >
          {(news) => (
            <>
              <p class="card">
                New here: {count(news().encounters.length, 'encounter')} and {count(news().monsters.length, 'monster')}.
                <small class="was">
                  {news()
                    .encounters.map(({ name }) => name)
                    .join(', ')}
                </small>
              </p>
              <Button
                look="primary"
                disabled={news().encounters.length + news().monsters.length === 0}
                onClick={() => bringIn(news())}
              >
                Import
              </Button>
            </>
          )}
        </Show>
      </Section>
    </Dialog>
  )
}
