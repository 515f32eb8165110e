import { createMemo, For, type JSX, lazy, Show } from 'solid-js'
import { campaignName } from '../../campaign/campaign'
import { withoutCopies } from '../../campaign/copies'
import type { FightSummary } from '../../campaign/summary'
import { CAMPAIGN_LOG, SAMPLES } from '../../log/entry'
import { roundName } from '../../review/story'
import { type PresetName, presetOf } from '../../rules/settings'
import { WORLD } from '../../storage/world'
import { BackupReminder } from '../backup/BackupReminder'
import { Button, Row } from '../kit/controls'
import { createDialogs } from '../kit/Dialog'
import { go, href } from '../kit/router'
import { LinkCard, Screen, Section } from '../kit/Screen'
import { campaigns, fights, fromStorage, logStore, summariesOf } from '../shell/library'
import { offlineText } from '../shell/offline'
import { InstallFirst } from './InstallFirst'

const RuleDialog = lazy(() => import('../rules/RuleDialog'))
const NewCampaign = lazy(() => import('./NewCampaign'))

async function trySample(preset: PresetName): Promise<void> {
  const { sampleFight } = await import('../../campaign/samples')
  const journal = sampleFight(preset, WORLD)
  logStore.commit(fights.create(journal))
  go(`fight/${SAMPLES}/${journal.address.log}`)
}

/** The unfinished fight played last. A sample counts only when there is no real one. */
function current(all: readonly FightSummary[]): FightSummary | undefined {
  const unfinished = withoutCopies(all)
    .filter(({ stage, unreadable }) => stage !== 'ended' && !unreadable)
    .sort((a, b) => b.played - a.played)
  return unfinished.find(({ address }) => address.campaign !== SAMPLES) ?? unfinished[0]
}

export function Home(): JSX.Element {
  const dialogs = createDialogs()
  const played = fromStorage(() => summariesOf())
  const resumable = createMemo(() => current(played.latest ?? []))
  const all = fromStorage(async () => {
    const logs = (await logStore.logs()).filter(({ log }) => log === CAMPAIGN_LOG)
    const journals = await Promise.all(logs.map(async (address) => (await campaigns.open(address)).journal))
    return journals.sort((a, b) => (b.entries.at(-1)?.time ?? 0) - (a.entries.at(-1)?.time ?? 0))
  })
  /** Samples, and fights imported without their campaign. */
  const strays = createMemo(() => {
    const homes = all.latest?.map(({ address }) => address.campaign)
    const homeless = (played.latest ?? []).filter(({ address }) => homes && !homes.includes(address.campaign))
    return [...new Map(homeless.map((fight) => [fight.address.campaign, fight])).values()]
  })
  return (
    <Screen title="Sunder" subtitle="The referee’s combat companion. Real dice, no signal needed.">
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
          fallback={<p class="muted">A campaign keeps your party, house rules and past fights, on this device only.</p>}
        >
          {(journal) => (
            <LinkCard
              to={`campaign/${journal.address.campaign}`}
              title={campaignName(journal)}
              note={`${presetOf(journal.state.settings) ?? 'House rules'} · ${journal.state.party.length} in the party`}
            />
          )}
        </For>
        <Button onClick={() => dialogs.show(() => <NewCampaign />)}>New campaign</Button>
        <BackupReminder fights={played.latest ?? []} dialogs={dialogs} />
      </Section>
      <Section title="See how it plays">
        <Button look={all.latest?.length ? undefined : 'primary'} onClick={() => void trySample('Lethal Fighters')}>
          Try a sample fight
        </Button>
        <Row>
          <Button look="small" onClick={() => void trySample('Majestic')}>
            Majestic sample{' '}
          </Button>
          <Button look="small" onClick={() => void trySample('Heartbreaker')}>
            Heartbreaker sample
          </Button>
        </Row>
      </Section>
      <Show when={strays().length > 0}>
        <Section title="Other fights">
          <For each={strays()}>
            {({ address, name }) => (
              <LinkCard
                to={`history/${address.campaign}`}
                title={address.campaign === SAMPLES ? 'Samples played' : 'From another device'}
                note={name}
              />
            )}
          </For>
        </Section>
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
      <p class="muted" role="status">
        {offlineText()}
      </p>
      <p class="muted">
        Rules by Gundobad Games (Lethal Fighters), Two Smoking Boots (the Heartbreaker) and Bat in the Attic (Majestic
        Fantasy).
      </p>
      <dialogs.Outlet />
    </Screen>
  )
}
