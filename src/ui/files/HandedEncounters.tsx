import { createResource, createSignal, For, type JSX, Show } from 'solid-js'
import { CAMPAIGN_LOG } from '../../log/entry'
import { listCampaigns } from '../../stores/campaign-logs'
import { WithCampaign } from '../campaign/WithCampaign'
import EncounterFiles from '../encounters/EncounterFiles'
import { Button } from '../kit/controls'
import { Dialog } from '../kit/Dialog'
import { route } from '../kit/router'
import { library, logStore, whenAnswered } from '../shell/library'

/** Encounters go into the campaign that is on screen, or the only one. Otherwise the referee is asked. */
export default function HandedEncounters(props: { file: File }): JSX.Element {
  const [picked, pick] = createSignal<string>()
  const [campaigns] = createResource(async () => {
    const logs = (await whenAnswered(() => logStore.logs())).filter(({ log }) => log === CAMPAIGN_LOG)
    const all = await whenAnswered(() => listCampaigns(library, logs))
    const obvious = all.length === 1 ? all[0] : all.find(({ address }) => address.campaign === route()[1])
    pick(obvious?.address.campaign)
    return all
  })
  const asking = (): JSX.Element => (
    <Show when={campaigns()}>
      <Dialog title="A file of encounters" subtitle="Which campaign are they for?">
        <For each={campaigns()} fallback={<p>There is none here yet. Make one, and then open the file again.</p>}>
          {({ address, title, note }) => (
            <Button hint={note} onClick={() => pick(address.campaign)}>
              {title}
            </Button>
          )}
        </For>
      </Dialog>
    </Show>
  )
  return (
    <Show when={picked()} keyed fallback={asking()}>
      {(id) => <WithCampaign id={id}>{(stored) => <EncounterFiles stored={stored} file={props.file} />}</WithCampaign>}
    </Show>
  )
}
