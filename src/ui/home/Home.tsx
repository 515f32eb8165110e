import { createMemo, createSignal, For, type JSX, lazy, Show } from 'solid-js'
import { type Address, CAMPAIGN_LOG, SAMPLES } from '../../log/entry'
import { Button, Row } from '../kit/controls'
import { createDialogs } from '../kit/Dialog'
import { FileButton } from '../kit/FileButton'
import { handOver } from '../kit/handed-files'
import { href } from '../kit/router'
import { LinkCard, Screen, Section } from '../kit/Screen'
import { fromStorage, isWaiting, library, logStore } from '../shell/library'
import { offlineText } from '../shell/offline'
import { InstallFirst } from './InstallFirst'
import { Samples } from './Samples'
import { Welcome } from './Welcome'

const RuleDialog = lazy(() => import('../rules/RuleDialog'))
const BackupReminder = lazy(() => import('../backup/BackupReminder'))
const UnderWay = lazy(() => import('./UnderWay'))
const SamplesDialog = lazy(() => import('./SamplesDialog'))
const Strays = lazy(() => import('./Strays'))
const NewCampaign = lazy(() => import('./NewCampaign'))

export function Home(): JSX.Element {
  const dialogs = createDialogs()
  const played = fromStorage(() => library.summariesOf())
  /** Every log on this device, which is known before the campaigns have been read. */
  const [stored, setStored] = createSignal<Address[]>()
  const all = fromStorage(async () => {
    const logs = setStored(await logStore.logs()).filter(({ log }) => log === CAMPAIGN_LOG)
    return logs.length > 0 ? (await import('../../stores/campaign-logs')).listCampaigns(library, logs) : []
  })
  /** Once there is a campaign, the samples step back behind one button. */
  const isNewcomer = createMemo(() => !all.latest?.length)
  const hasPlayed = (): boolean => !!played.latest?.some(({ address }) => address.campaign !== SAMPLES)
  return (
    <Screen
      title="Sunder"
      subtitle="The referee’s combat companion. Real dice, no signal needed."
      beside={
        <>
          <Show when={all.latest ? isNewcomer() : isWaiting()}>
            <Section title="See how it plays">
              <Samples fights={played.latest} />
            </Section>
          </Show>
          <Show when={hasPlayed() && all.latest}>
            {(campaigns) => <Strays campaigns={campaigns()} fights={played.latest ?? []} />}
          </Show>
          <a class="button" href={href('card')}>
            Player’s card
          </a>
          <nav class="row">
            <a class="button" href={href('bestiary')}>
              Bestiary
            </a>
            <Button onClick={() => dialogs.show(() => <RuleDialog />)}>Rules</Button>
            <a class="button" href={href('settings')}>
              Settings <small>and backups</small>
            </a>
          </nav>
          <div class="listed muted">
            <p role="status">{offlineText()}</p>
            <Show when={all.latest?.length}>
              <Button look="link" onClick={() => dialogs.show(() => <SamplesDialog fights={played.latest} />)}>
                Sample fights
              </Button>
            </Show>
          </div>
          <p class="muted">
            Rules by Gundobad Games (Lethal Fighters), Two Smoking Boots (the Heartbreaker) and Bat in the Attic
            (Majestic Fantasy).
          </p>
        </>
      }
    >
      <InstallFirst />
      <Show when={stored()?.length}>
        <UnderWay logs={stored() ?? []} campaigns={all.latest} fights={played.latest ?? []} />
      </Show>
      <Show when={stored()?.length === 0}>
        <Welcome />
      </Show>
      <Section title="Campaigns">
        <For
          each={all.latest}
          fallback={<p class="muted">A campaign keeps your party, house rules and past fights.</p>}
        >
          {(journal) => (
            <LinkCard to={`campaign/${journal.address.campaign}`} title={journal.title} note={journal.note} />
          )}
        </For>
        <Row>
          <Button onClick={() => dialogs.show(() => <NewCampaign />)}>New campaign</Button>
          <FileButton onFiles={handOver}>Open a file</FileButton>
        </Row>
        <Show when={hasPlayed()}>
          <BackupReminder fights={played.latest ?? []} dialogs={dialogs} />
        </Show>
      </Section>
      <dialogs.Outlet />
    </Screen>
  )
}
