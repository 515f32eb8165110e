import { For, type JSX, lazy, Show } from 'solid-js'
import type { FightSummary } from '../../campaign/summary'
import { CAMPAIGN_LOG, SAMPLES } from '../../log/entry'
import { roundName } from '../../review/story'
import { type PresetName, presetOf } from '../../rules/settings'
import { WORLD } from '../../storage/world'
import { Button, Row } from '../kit/controls'
import { go } from '../kit/router'
import { LinkCard, Screen, Section } from '../kit/Screen'
import { createSheets } from '../kit/Sheet'
import { campaigns, fights, fromStorage, shelf, summariesOf } from '../shell/library'
import { canWorkOffline, offlineReady } from '../shell/offline'

const NewCampaign = lazy(() => import('./NewCampaign'))

async function trySample(preset: PresetName): Promise<void> {
  const { sampleFight } = await import('../../campaign/samples')
  const journal = sampleFight(preset, WORLD)
  shelf.commit(fights.create(journal))
  go(`fight/${SAMPLES}/${journal.address.log}`)
}

/** The unfinished fight played last. A sample counts only when there is no real one. */
function current(all: readonly FightSummary[]): FightSummary | undefined {
  const unfinished = all
    .filter(({ stage, unreadable }) => stage !== 'ended' && !unreadable)
    .sort((a, b) => b.played - a.played)
  return unfinished.find(({ address }) => address.campaign !== SAMPLES) ?? unfinished[0]
}

export function Home(): JSX.Element {
  const sheets = createSheets()
  const resumable = fromStorage(async () => current(await summariesOf()))
  const all = fromStorage(async () => {
    const logs = (await shelf.logs()).filter(({ log }) => log === CAMPAIGN_LOG)
    const journals = await Promise.all(logs.map(async (address) => (await campaigns.open(address)).journal))
    return journals.sort((a, b) => (b.entries.at(-1)?.time ?? 0) - (a.entries.at(-1)?.time ?? 0))
  })
  return (
    <Screen title="Sunder" subtitle="The referee’s combat companion. Real dice, no signal needed.">
      <Show when={resumable.latest}>
        {(fight) => (
          <LinkCard
            primary
            to={`fight/${fight().address.campaign}/${fight().address.log}`}
            title={`Resume ${fight().name}`}
            note={[roundName(fight().stage === 'setup' ? undefined : fight().round), fight().foes]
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
          {({ address, state }) => (
            <LinkCard
              to={`campaign/${address.campaign}`}
              title={state.name || 'Unreadable campaign'}
              note={`${presetOf(state.settings) ?? 'House rules'} · ${state.party.length} in the party`}
            />
          )}
        </For>
        <Button onClick={() => sheets.show(() => <NewCampaign />)}>New campaign</Button>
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
      <p class="muted" role="status">
        {!canWorkOffline
          ? 'Sunder will not work offline from this address: that needs HTTPS or localhost.'
          : offlineReady()
            ? 'Ready to work offline.'
            : 'Getting ready to work offline…'}
      </p>
      <p class="muted">
        Rules by Gundobad Games (Lethal Fighters), Two Smoking Boots (the Heartbreaker) and Bat in the Attic (Majestic
        Fantasy).
      </p>
      <sheets.Outlet />
    </Screen>
  )
}
