import './review.css'
import { EllipsisVertical, Share2 } from 'lucide'
import { createEffect, createMemo, createSignal, type JSX, lazy, Match, on, onCleanup, Show, Switch } from 'solid-js'
import { fightName, outcomeText } from '../../campaign/summary'
import { latestCorrection } from '../../engine/correct'
import { findAll } from '../../fight/state'
import { keyOf } from '../../log/entry'
import { actorsIn } from '../../review/cast'
import { figuresOf } from '../../review/figures'
import { type Charted, hpChartOf, hpTable } from '../../review/hp-chart'
import { keyMomentsOf, lootIn, withClosestCall } from '../../review/night/key-moments'
import { subjectOf } from '../../review/recap'
import { replay } from '../../review/replay'
import { type Passage, roundName, storyOf } from '../../review/story'
import { undoCorrection } from '../../stores/corrections'
import { Board } from '../board/Board'
import type { BoardView } from '../board/view'
import type { StoredFight } from '../fight/context/stored-fight'
import { WithFight } from '../fight/context/WithFight'
import { CopyNews } from '../fight/party/CopyNews'
import { PartyNews } from '../fight/party/PartyNews'
import { Choices } from '../kit/choices'
import { Button } from '../kit/controls'
import { dayOf } from '../kit/dates'
import { Icon } from '../kit/Icon'
import { rewrite } from '../kit/router'
import { TopBar } from '../kit/Screen'
import { isTablet } from '../kit/wide'
import { wentThrough } from '../shell/library'
import { ReadOnly } from '../shell/ReadOnly'
import { Chart } from './Chart'
import { ExperienceButtons } from './Experience'
import { FigureTables, Highlights } from './Figures'
import { KeyMoments } from './KeyMoments'
import { Story } from './Story'
import { Transport } from './Transport'

const RecapDialog = lazy(() => import('./RecapDialog'))
const ReviewMenu = lazy(() => import('./ReviewMenu'))

const TABS = [
  ['moments', 'Moments'],
  ['story', 'Story'],
  ['board', 'Board'],
  ['figures', 'Stats'],
] as const
/** Safari allows only so many changes of address a second, and a scrub makes many. */
const ADDRESS_SETTLES = 200

function Review(props: { stored: StoredFight; moment?: string }): JSX.Element {
  const { stored } = props
  const { journal } = stored
  const { fight, dialogs } = stored.controls
  const wide = isTablet()
  const effective = createMemo(() => journal().history.effective)
  const story = createMemo(() => storyOf(effective()))

  const figures = createMemo(() => figuresOf(journal()))
  const [charted, setCharted] = createSignal<Charted>('side')
  const chart = createMemo(() => hpChartOf(effective(), story(), charted()))
  const moments = createMemo(() => [...withClosestCall(keyMomentsOf(effective(), fight())), ...lootIn(effective())])
  const opensOn = props.moment === undefined && moments().length > 0 ? 'moments' : 'story'
  const [chosenTab, setTab] = createSignal<(typeof TABS)[number][0]>(opensOn)
  const tab = (): ReturnType<typeof chosenTab> => (wide() && chosenTab() === 'board' ? 'story' : chosenTab())

  // A moment is named by its action's first entry, which no later undo or correction renumbers.
  const [seq, setSeq] = createSignal(Number(props.moment) || 0)
  const at = createMemo(() => {
    const exact = story().findIndex((each) => each.seq === seq())
    return exact >= 0
      ? exact
      : Math.max(
          0,
          story().findLastIndex((each) => each.seq < seq()),
        )
  })
  const passage = (): Passage | undefined => story()[at()]
  function move(to: number): void {
    setSeq(story()[to]?.seq ?? seq())
    if (tab() === 'moments') setTab('story')
  }
  createEffect(
    on(
      seq,
      (now) => {
        const timer = setTimeout(() => rewrite(`${stored.review}/${now}`), ADDRESS_SETTLES)
        onCleanup(() => clearTimeout(timer))
      },
      { defer: true },
    ),
  )
  const stood = createMemo(() => replay(effective(), passage()?.upTo ?? 0))
  const acting = createMemo(() => findAll(stood(), passage()?.events.flatMap(actorsIn).slice(0, 1) ?? []))
  const view: BoardView = {
    get fight() {
      return stood()
    },
    get up() {
      return acting()
    },
  }
  const correction = (): string | undefined => (stored.canUndo() ? latestCorrection(journal()) : undefined)

  return (
    <div class="screen review">
      <TopBar
        title={fightName(journal())}
        subtitle={`${outcomeText(fight())} · ${dayOf(journal().entries[0]?.time ?? 0)}`}
        back={fight().stage === 'ended' ? `history/${journal().address.campaign}` : `fight/${keyOf(journal().address)}`}
        actions={
          <>
            <Button
              look="icon"
              label="Recap"
              onClick={() => dialogs.show(() => <RecapDialog {...subjectOf(journal())} journals={[journal()]} />)}
            >
              <Icon of={Share2} />
            </Button>
            <Button look="icon" label="Review menu" onClick={() => dialogs.show(() => <ReviewMenu stored={stored} />)}>
              <Icon of={EllipsisVertical} />
            </Button>
          </>
        }
      />
      <ReadOnly what="fight" damage={journal().unreadable} />
      <main>
        <div class="overview holds-board" classList={{ away: !wide() && tab() === 'figures' }}>
          <Show when={wide() || tab() !== 'board'}>
            <Highlights figures={figures()} />
          </Show>
          <div class="heading">
            <h2>Hit points left</h2>
            <Button look="link" onClick={() => setCharted(charted() === 'side' ? 'combatant' : 'side')}>
              {charted() === 'side' ? 'Show each combatant' : 'Show sides'}
            </Button>
          </div>
          <Chart chart={chart()} at={at()} onPick={move} />
          <Show when={wide()}>
            <Board view={view} />
          </Show>
        </div>
        <div class="tabbed">
          <Choices
            label="Show"
            options={TABS.filter(([name]) => !wide() || name !== 'board')}
            value={tab()}
            onChange={setTab}
          />
          <Switch>
            <Match when={tab() === 'moments'}>
              <KeyMoments
                moments={moments()}
                story={story()}
                onPick={(picked) => {
                  setSeq(picked)
                  setTab('story')
                }}
              />
            </Match>
            <Match when={tab() === 'story'}>
              <Story stored={stored} story={story()} at={passage()} onPick={(picked) => setSeq(picked.seq)} />
            </Match>
            <Match when={tab() === 'board'}>
              <p class="said" role="status">
                <b>{roundName(passage()?.round)}.</b> {passage()?.text}
              </p>
              <Board view={view} />
            </Match>
            <Match when>
              <div class="panel stack">
                <FigureTables figures={figures()} byRound={chart().lines.length > 0 ? hpTable(chart()) : undefined} />
                <ExperienceButtons stored={stored} foes={figures().experience.foes} />
              </div>
            </Match>
          </Switch>
        </div>
      </main>
      <footer class="bottom-bar">
        <CopyNews stored={stored} />
        <Show when={fight().stage === 'ended'}>
          <PartyNews stored={stored} />
        </Show>
        <Show when={correction()}>
          <div class="banner">
            <p>The correction is applied.</p>
            <Button look="small" onClick={() => wentThrough(undoCorrection(stored.store))}>
              Undo
            </Button>
          </div>
        </Show>
        <Transport at={at()} moments={story().length} said={passage()?.text} onMove={move} />
      </footer>
      <dialogs.Outlet />
    </div>
  )
}

export default function ReviewScreen(props: { path: string[] }): JSX.Element {
  return <WithFight path={props.path}>{(stored) => <Review stored={stored} moment={props.path[2]} />}</WithFight>
}
