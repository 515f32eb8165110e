import { createMemo, For, type JSX, lazy, Show } from 'solid-js'
import { campaignName } from '../../campaign/campaign'
import { fightToResume } from '../../campaign/copies'
import { CAMPAIGN_LOG, keyOf, SAMPLES } from '../../log/entry'
import { roundName } from '../../review/story'
import { PRESET_NAMES, PRESETS, type PresetName, presetOf } from '../../rules/settings'
import { BackupReminder } from '../backup/BackupReminder'
import { screensOf } from '../games/registry'
import { Button, Row } from '../kit/controls'
import { createDialogs } from '../kit/Dialog'
import { go, href } from '../kit/router'
import { LinkCard, Screen, Section } from '../kit/Screen'
import { fromStorage, library, logStore } from '../shell/library'
import { offlineText } from '../shell/offline'
import { InstallFirst } from './InstallFirst'

const RuleDialog = lazy(() => import('../rules/RuleDialog'))
const NewCampaign = lazy(() => import('./NewCampaign'))

const [FIRST_PRESET, ...OTHER_PRESETS] = PRESET_NAMES

async function trySample(preset: PresetName): Promise<void> {
  const settings = PRESETS[preset]
  const { loadSamples, loadView } = screensOf(settings.game)
  const [samples] = await Promise.all([loadSamples(), loadView()])
  const sample = samples[preset]
  if (sample) go(`fight/${keyOf(library.startSample(sample, settings))}`)
}

export function Home(): JSX.Element {
  const dialogs = createDialogs()
  const played = fromStorage(() => library.summariesOf())
  const resumable = createMemo(() => fightToResume(played.latest ?? []))
  const all = fromStorage(async () => {
    const logs = (await logStore.logs()).filter(({ log }) => log === CAMPAIGN_LOG)
    const journals = await Promise.all(logs.map(async (address) => (await library.campaigns.open(address)).journal))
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
        <Button look={all.latest?.length ? undefined : 'primary'} onClick={() => void trySample(FIRST_PRESET)}>
          Try a sample fight
        </Button>
        <Row>
          <For each={OTHER_PRESETS}>
            {(preset) => (
              <Button look="small" onClick={() => void trySample(preset)}>
                {preset} sample
              </Button>
            )}
          </For>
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
