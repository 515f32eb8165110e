import CircleQuestionMark from 'lucide-solid/icons/circle-question-mark'
import { fightName } from '../../../campaign/summary'
import type { BoardSection } from '../../../games/kit/board'
import { seenAs } from '../../board/rows'
import { isWide } from '../../kit/wide'
import { OpenQuestion } from '../actions/QuestionDialog'
import type { StoredFight } from '../context/stored-fight'
import { WithFight } from '../context/WithFight'
import { HelpDialog, readyDialogsForTyping } from '../lazy-dialogs'
import { progressOf } from './progress'
import './fight.css'
import '../actions/actions.css'
import Check from 'lucide-solid/icons/check'
import EllipsisVertical from 'lucide-solid/icons/ellipsis-vertical'
import { createMemo, type JSX, lazy, Match, Show, Switch } from 'solid-js'
import { mention, unitIdOf } from '../../../fight/names'
import { idsOf } from '../../../fight/state'
import { isWaiting } from '../../../fight/turns'
import { Board } from '../../board/Board'
import { Button } from '../../kit/controls'
import { ClosedBy } from '../../kit/Dialog'
import { TopBar } from '../../kit/Screen'
import { stayAwake } from '../../kit/wake-lock'
import { saveState } from '../../shell/library'
import { ReadOnly } from '../../shell/ReadOnly'
import { RunningLog } from '../log/LogDialog'
import { OrderStrip } from '../order/OrderStrip'
import { Reminders } from './Reminders'
import { Toolbar } from './Toolbar'
import { createTaps, type Taps } from './taps'

const FightMenu = lazy(() => import('./FightMenu'))

const SAVE_STATES = { saved: 'Saved', saving: 'Saving', failed: 'Not saved' }

function Aside(props: { section: BoardSection; taps: Taps }): JSX.Element {
  const { view, up, choose } = props.taps
  const waiting = createMemo(() => props.section.members.filter((someone) => isWaiting(view.fight, someone)))
  const opposes = (): boolean => up().length > 0 && props.section.members.some(({ side }) => side !== up()[0]?.side)
  const theirFirst = (): string[] =>
    idsOf(waiting().filter((each) => waiting()[0] && unitIdOf(each) === unitIdOf(waiting()[0] ?? each)))
  return (
    <Switch>
      <Match when={opposes() && waiting().length > 0 && !view.fight.question}>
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

function Playing(props: { stored: StoredFight }): JSX.Element {
  const { stored } = props
  const { controls } = stored
  const { fight, view, dialogs } = controls
  const taps = createTaps(controls)
  const wide = isWide()

  const going = createMemo(() => fight().stage !== 'ended')
  stayAwake(going)
  readyDialogsForTyping()
  const title = createMemo(() => fightName(stored.journal()))
  return (
    <>
      <div class="screen wide fight">
        <TopBar
          title={title()}
          subtitle={progressOf(fight(), view)}
          back={stored.parent}
          actions={
            <>
              <span
                class="saved muted"
                classList={{ done: saveState().kind === 'saved', bad: saveState().kind === 'failed' }}
              >
                <Check />
                {SAVE_STATES[saveState().kind]}
              </span>
              <Button look="icon" label="How to play" shortcut="?" onClick={() => dialogs.show(() => <HelpDialog />)}>
                <CircleQuestionMark />
              </Button>
              <Button look="icon" label="Fight menu" onClick={() => dialogs.show(() => <FightMenu stored={stored} />)}>
                <EllipsisVertical />
              </Button>
            </>
          }
        />
        <main>
          <ReadOnly what="fight" damage={stored.journal().unreadable} />
          <OrderStrip />
          <Board
            view={taps.view}
            sections={view.sections(fight())}
            aside={(section) => <Aside section={section()} taps={taps} />}
          >
            <Show when={fight().stage === 'setup' && !fight().roster.some(({ side }) => side === 'foes')}>
              <p class="muted empty">Add the foes, then settle initiative. Anyone can join later.</p>
            </Show>
          </Board>
        </main>
        <footer class="bottom-bar">
          <Reminders stored={stored} />
          <Toolbar stored={stored} taps={taps} />
        </footer>
        <Show when={wide()}>
          <aside aria-label="Log" tabindex="0">
            <RunningLog stored={stored} />
          </aside>
        </Show>
      </div>
      <ClosedBy close={stored.putQuestionAway}>
        <Show when={!stored.putAway() && !dialogs.isOpen()}>
          <OpenQuestion />
        </Show>
      </ClosedBy>
    </>
  )
}

export const FightScreen = (props: { path: string[] }): JSX.Element => (
  <WithFight path={props.path}>{(stored) => <Playing stored={stored} />}</WithFight>
)
