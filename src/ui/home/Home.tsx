import { createMemo, For, type JSX, lazy, Show } from 'solid-js'
import { fightToResume } from '../../campaign/copies'
import { CAMPAIGN_LOG, SAMPLES } from '../../log/entry'
import { roundName } from '../../review/story'
import { Button, Row } from '../kit/controls'
import { createDialogs, Dialog } from '../kit/Dialog'
import { FileButton } from '../kit/FileButton'
import { handOver } from '../kit/handed-files'
import { href } from '../kit/router'
import { LinkCard, Screen, Section } from '../kit/Screen'
import { fromStorage, isWaiting, library, logStore } from '../shell/library'
import { offlineText } from '../shell/offline'
import { InstallFirst } from './InstallFirst'
import { Samples } from './Samples'

const RuleDialog = lazy(() => import('../rules/RuleDialog'))
const BackupReminder = lazy(() => import('../backup/BackupReminder'))
const Strays = lazy(() => import('./Strays'))
const NewCampaign = lazy(() => import('./NewCampaign'))

export function Home(): JSX.Element {
  const dialogs = createDialogs()
  const played = fromStorage(() => library.summariesOf())
  const all = fromStorage(async () => {
    const logs = (await logStore.logs()).filter(({ log }) => log === CAMPAIGN_LOG)
    return logs.length > 0 ? (await import('../../stores/campaign-logs')).listCampaigns(library, logs) : []
  })
  /** Once there is a campaign, the samples step back behind one button. */
  const isNewcomer = createMemo(() => !all.latest?.length)
  const resumable = createMemo(() =>
    fightToResume((played.latest ?? []).filter(({ address }) => isNewcomer() || address.campaign !== SAMPLES)),
  )
  const hasPlayed = (): boolean => !!played.latest?.some(({ address }) => address.campaign !== SAMPLES)
  const samplesPlayed = (): JSX.Element => (
    <Show when={played.latest?.findLast(({ address }) => address.campaign === SAMPLES)}>
      {(fight) => <LinkCard to={`history/${SAMPLES}`} title="Samples played" note={fight().name} />}
    </Show>
  )
  const samples = (): JSX.Element => (
    <Dialog title="Sample fights" subtitle="They touch no campaign.">
      <Samples />
      {samplesPlayed()}
    </Dialog>
  )
  return (
    <Screen
      title="Sunder"
      subtitle="The referee’s combat companion. Real dice, no signal needed."
      beside={
        <>
          <Show when={all.latest ? isNewcomer() : isWaiting()}>
            <Section title="See how it plays">
              <Samples />
              {samplesPlayed()}
            </Section>
          </Show>
          <Show when={hasPlayed() && all.latest}>
            {(campaigns) => <Strays campaigns={campaigns()} fights={played.latest ?? []} />}
          </Show>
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
              <Button look="link" onClick={() => dialogs.show(samples)}>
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
      <Show when={all.latest?.length === 0 && !resumable()}>
        <div class="welcome">
          <img src="icon.svg" alt="" width="72" height="72" />
          <p>
            Run an old-school fight faster than on paper. See the stakes before each roll, undo anything, and replay the
            night afterwards.
          </p>
        </div>
      </Show>
      <Show when={resumable()}>
        {(fight) => (
          <LinkCard
            primary
            to={`fight/${fight().address.campaign}/${fight().address.log}`}
            title={`Resume ${fight().name}`}
            note={[
              all.latest?.find(({ address }) => address.campaign === fight().address.campaign)?.state.name,
              roundName(fight().stage === 'setup' ? undefined : fight().round),
              fight().foes,
            ]
              .filter(Boolean)
              .join(' · ')}
          />
        )}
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
