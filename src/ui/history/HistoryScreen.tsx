import { createMemo, createSignal, For, type JSX, onCleanup, Show } from 'solid-js'
import { type GameSession, sessionsOf, titleOf } from '../../campaign/sessions'
import { count } from '../../fight/names'
import { SAMPLES } from '../../log/entry'
import { awardedTable } from '../../review/night/awarded'
import { search, textOf } from '../../review/search'
import type { StoredCampaign } from '../campaign/stored-campaign'
import { WithCampaign } from '../campaign/WithCampaign'
import { Choices } from '../kit/choices'
import { Button } from '../kit/controls'
import { dayOf } from '../kit/dates'
import { TextField } from '../kit/fields'
import { href, route } from '../kit/router'
import { Screen, Section } from '../kit/Screen'
import { isTablet } from '../kit/wide'
import { fromStorage, library } from '../shell/library'
import { FightCard, FiguresOver } from './lists'

const PAGE = 10
const MOST_FOUND = 50

function Results(props: { campaign: string; sessions: GameSession[]; query: string }): JSX.Element {
  const texts = fromStorage(() => library.fromEachFight({ kind: 'text', of: textOf }, props.campaign))
  const found = createMemo(() => search(props.sessions, texts.latest ?? [], props.query))
  return (
    <div class="stack tight">
      <p class="muted" role="status">
        {texts.latest
          ? `${count(found().length, 'fight')} found${found().length > MOST_FOUND ? `; here are the newest ${MOST_FOUND}` : ''}.`
          : 'Searching…'}
      </p>
      <For each={found().slice(0, MOST_FOUND)}>{(each) => <FightCard {...each} />}</For>
    </div>
  )
}

function Sessions(props: { campaign: string; sessions: GameSession[] }): JSX.Element {
  const [shown, setShown] = createSignal(PAGE)
  return (
    <>
      <For
        each={props.sessions.slice(-shown()).reverse()}
        fallback={<p class="muted">Every fight is kept here, to read, replay and share.</p>}
      >
        {(session) => (
          <Section
            title={`${titleOf(session)} · ${dayOf(session.began)}`}
            action={
              <a
                class="button link"
                href={href(`session/${props.campaign}/${session.id}`)}
                aria-label={`Open ${titleOf(session)}`}
              >
                Open
              </a>
            }
          >
            <For each={session.fights.toReversed()}>
              {(fight) => <FightCard fight={fight} among={session.fights} />}
            </For>
          </Section>
        )}
      </For>
      <Show when={props.sessions.length > shown()}>
        <Button onClick={() => setShown(shown() + PAGE)}>Earlier sessions</Button>
      </Show>
    </>
  )
}

/** Each campaign's search, kept while one of its results is being read. */
const searches = new Map<string, string>()

function Loaded(props: { stored: StoredCampaign }): JSX.Element {
  const { stored } = props
  const [query, setQuery] = createSignal(searches.get(stored.id) ?? '')
  onCleanup(() => searches.set(stored.id, route()[0] === 'review' ? query() : ''))
  const [tab, setTab] = createSignal<'fights' | 'figures'>('fights')
  const sessions = createMemo(() => sessionsOf(stored.campaign(), stored.fights()))
  const tablet = isTablet()
  const stats = (): JSX.Element => (
    <FiguresOver
      campaign={stored.id}
      fights={sessions().flatMap(({ fights }) => fights)}
      awarded={awardedTable(stored.campaign())}
    />
  )
  const name = (): string => stored.campaign().name
  return (
    <Screen
      title="History"
      subtitle={name() || (stored.id === SAMPLES ? 'Sample fights' : 'Fights from another device')}
      back={name() ? `campaign/${stored.id}` : ''}
      beside={
        <Show when={tablet()}>
          <Section title="Campaign stats">{stats()}</Section>
        </Show>
      }
    >
      <Show when={!tablet()}>
        <Choices
          label="Show"
          options={[
            ['fights', 'Fights'],
            ['figures', 'Campaign stats'],
          ]}
          value={tab()}
          onChange={setTab}
        />
      </Show>
      <Show when={tablet() || tab() === 'fights'} fallback={stats()}>
        <TextField label="Search" placeholder="a name, a foe, a spell" value={query()} onInput={setQuery} />
        <Show when={query().trim() !== ''} fallback={<Sessions campaign={stored.id} sessions={sessions()} />}>
          <Results campaign={stored.id} sessions={sessions()} query={query()} />
        </Show>
      </Show>
    </Screen>
  )
}

export default function HistoryScreen(props: { path: string[] }): JSX.Element {
  return (
    <WithCampaign orphans id={props.path[0] ?? ''}>
      {(stored) => <Loaded stored={stored} />}
    </WithCampaign>
  )
}
