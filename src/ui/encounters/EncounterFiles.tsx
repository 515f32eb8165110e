import { createMemo, createResource, createSignal, type JSX, Show } from 'solid-js'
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
import { notify } from '../kit/Notice'
import { Outbox } from '../kit/Outbox'
import { Section } from '../kit/Screen'

/** Encounters can travel alone, to another campaign or another referee. With a `file`, it only imports that. */
export default function EncounterFiles(props: { stored: StoredCampaign; file?: File }): JSX.Element {
  const { stored } = props
  const close = useClose()
  const own = useMonsters()
  const [error, setError] = createSignal<string>()
  const [inFile, setInFile] = createSignal<Prepared>()
  const arriving = createMemo((): Prepared | undefined => {
    const read = inFile()
    return (
      read && {
        encounters: newEncounters(stored.campaign(), read.encounters, WORLD.newId),
        monsters: newTo(own.bestiary(), read.monsters),
      }
    )
  })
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
    if (read.ok) setInFile(read.value)
    else setError(read.error)
  }
  function bringIn({ encounters, monsters }: Prepared): void {
    if (!stored.send({ type: 'SaveEncounters', encounters }, own.merging(monsters))) return
    notify('Imported.')
    close()
  }
  if (props.file) void check(props.file)
  return (
    <Dialog
      title="Encounters"
      subtitle="They travel with their monsters and without the campaign, into any other campaign."
    >
      <Show when={stored.campaign().encounters.length > 0 && !arriving() && !props.file}>
        <Section title={`Export ${count(stored.campaign().encounters.length, 'encounter')}`}>
          <Outbox
            file={parts.latest && { name: `${stored.campaign().name} encounters`, ending: 'json', parts: parts.latest }}
          />
        </Section>
      </Show>
      <Section title={`Import into ${stored.campaign().name}`}>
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
              takes="encounters"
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
