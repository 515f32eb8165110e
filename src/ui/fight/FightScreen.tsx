import CircleQuestionMark from 'lucide-solid/icons/circle-question-mark'
import { fightName, outcomeText } from '../../campaign/summary'
import { seenAs } from '../board/rows'
import { isWide } from '../kit/wide'
import type { Live } from './live'
import { HelpSheet, readySheetsForTyping } from './sheets'
import { WithFight } from './WithFight'
import './fight.css'
import './sheets.css'
import Check from 'lucide-solid/icons/check'
import EllipsisVertical from 'lucide-solid/icons/ellipsis-vertical'
import { createMemo, type JSX, lazy, Match, Show, Switch } from 'solid-js'
import { Dynamic } from 'solid-js/web'
import { mention, unitIdOf } from '../../fight/core/names'
import { idsOf } from '../../fight/core/state'
import { isWaiting } from '../../fight/core/turns'
import type { Fight } from '../../fight/games'
import { roundName } from '../../review/story'
import { Board } from '../board/Board'
import type { BoardSection } from '../board/fold'
import { Button } from '../kit/controls'
import { TopBar } from '../kit/Screen'
import { ClosedBy } from '../kit/Sheet'
import { stayAwake } from '../kit/wake-lock'
import { saveState } from '../shell/library'
import { ReadOnly } from '../shell/ReadOnly'
import { RunningLog } from './LogSheet'
import { OrderStrip } from './OrderStrip'
import { Reminders } from './Reminders'
import { Toolbar } from './Toolbar'
import { createTaps, type Taps } from './taps'
import { viewOf } from './views'

const FightMenu = lazy(() => import('./FightMenu'))

const SAVE_STATES = { saved: 'Saved', saving: 'Saving', failed: 'Not saved' }

export function progressOf(fight: Fight): string {
  if (fight.stage === 'setup') return 'Setting up'
  if (fight.stage === 'ended') return outcomeText(fight)
  return `${roundName(fight.round)} · ${fight.stage === 'acting' ? viewOf(fight).stepName(fight) : 'initiative'}`
}

function Aside(props: { section: BoardSection; taps: Taps }): JSX.Element {
  const { view, up, choose } = props.taps
  const waiting = createMemo(() => props.section.members.filter((someone) => isWaiting(view.fight, someone)))
  const opposes = (): boolean => up().length > 0 && props.section.members.some(({ side }) => side !== up()[0]?.side)
  const theirFirst = (): string[] =>
    idsOf(waiting().filter((each) => waiting()[0] && unitIdOf(each) === unitIdOf(waiting()[0] ?? each)))
  return (
    <Switch>
      <Match when={opposes() && waiting().length > 0 && !view.fight.open}>
        <Button look="link" onClick={() => choose(theirFirst())}>
          Tied: let them act
        </Button>
      </Match>
      <Match when={waiting().length > 0}>{waiting().length} still to act</Match>
      <Match when={opposes() && view.sight?.budget !== undefined}>
        <span>
          <strong class="budget">{view.sight?.budget}</strong> HD to spend
        </span>
      </Match>
      <Match when={up().length === 1 && props.section.members.some((each) => seenAs(view, each).length > 0) && up()[0]}>
        {(actor) => <span class="sees">As {mention(actor())} sees them</span>}
      </Match>
    </Switch>
  )
}

function Playing(props: { live: Live }): JSX.Element {
  const { live } = props
  const { table } = live
  const { fight, phase, sheets } = table
  const taps = createTaps(table)
  const wide = isWide()
  const question = createMemo(() => {
    const step = phase().question
    return step && !live.putAway() && !sheets.isOpen() ? viewOf(fight()).questions[step] : undefined
  })
  const going = createMemo(() => phase().stage !== 'ended')
  stayAwake(going)
  readySheetsForTyping()
  const title = createMemo(() => fightName(live.journal()))
  return (
    <>
      <div class="screen wide fight">
        <TopBar
          title={title()}
          subtitle={progressOf(fight())}
          back={live.parent}
          actions={
            <>
              <span
                class="saved muted"
                classList={{ done: saveState().kind === 'saved', bad: saveState().kind === 'failed' }}
              >
                <Check />
                {SAVE_STATES[saveState().kind]}
              </span>
              <Button look="icon" label="How to play" shortcut="?" onClick={() => sheets.show(() => <HelpSheet />)}>
                <CircleQuestionMark />
              </Button>
              <Button look="icon" label="Fight menu" onClick={() => sheets.show(() => <FightMenu live={live} />)}>
                <EllipsisVertical />
              </Button>
            </>
          }
        />
        <main>
          <ReadOnly what="fight" damage={live.journal().unreadable} />
          <OrderStrip />
          <Board
            view={taps.view}
            sections={viewOf(fight()).sections(fight())}
            aside={(section) => <Aside section={section()} taps={taps} />}
          >
            <Show when={phase().stage === 'setup' && !fight().roster.some(({ side }) => side === 'foes')}>
              <p class="muted empty">Add the foes, then settle initiative. Anyone can join later.</p>
            </Show>
          </Board>
        </main>
        <footer class="bottom-bar">
          <Reminders live={live} />
          <Toolbar live={live} taps={taps} />
        </footer>
        <Show when={wide()}>
          <aside aria-label="Log" tabindex="0">
            <RunningLog live={live} />
          </aside>
        </Show>
      </div>
      <ClosedBy close={live.putQuestionAway}>
        <Dynamic component={question()} />
      </ClosedBy>
    </>
  )
}

export const FightScreen = (props: { path: string[] }): JSX.Element => (
  <WithFight path={props.path}>{(live) => <Playing live={live} />}</WithFight>
)
