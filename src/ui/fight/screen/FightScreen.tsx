import './fight.css'
import './toolbar.css'
import '../actions/actions.css'
import { CircleQuestionMark, EllipsisVertical } from 'lucide'
import { createMemo, type JSX, lazy, Show } from 'solid-js'
import { fightName } from '../../../campaign/summary'
import { endsInPlay } from '../../../log/history'
import { Board } from '../../board/Board'
import { createMoments } from '../../board/Moment'
import { Button } from '../../kit/controls'
import { ClosedBy } from '../../kit/Dialog'
import { Icon } from '../../kit/Icon'
import { TopBar } from '../../kit/Screen'
import { stayAwake } from '../../kit/wake-lock'
import { isTablet } from '../../kit/wide'
import { saveState } from '../../shell/library'
import { ReadOnly } from '../../shell/ReadOnly'
import { isSharing } from '../../shell/sharing'
import { OpenQuestion } from '../actions/OpenQuestion'
import type { StoredFight } from '../context/stored-fight'
import { WithFight } from '../context/WithFight'
import { HelpDialog, readyDialogsForTyping } from '../lazy-dialogs'
import { OrderStrip } from '../order/OrderStrip'
import { progressOf } from './progress'
import { Reminders } from './Reminders'
import { SectionNote } from './SectionNote'
import { Toolbar } from './Toolbar'
import { createTaps } from './taps'
import { warmUp } from './warm-up'

const FightMenu = lazy(() => import('./FightMenu'))
const EncounterNotes = lazy(() => import('./EncounterNotes'))
const LiveFight = lazy(() => import('../../sharing/LiveFight'))
const RunningLog = lazy(() => import('../log/RunningLog'))
const StatBlocks = lazy(() => import('../roster/StatBlocks'))

/** For a screen reader to find. Trouble has a banner of its own, and all being well needs no room. */
const SAVE_STATES = { saved: 'Saved', saving: 'Saving', failed: 'Not saved' }

function Playing(props: { stored: StoredFight }): JSX.Element {
  const { stored } = props
  const { controls } = stored
  const { fight, view, dialogs } = controls
  const moments = createMoments(fight, () => endsInPlay(stored.journal().entries))
  const taps = createTaps(controls, moments.who)
  const tablet = isTablet()
  let screen!: HTMLDivElement

  /** The room that the pad, the reminders and initiative take from the board, when they lie under it. */
  function borrowed(): number {
    const [main, toolbar, extra] = ['main', '.toolbar', '.extra'].map((part) =>
      screen.querySelector(part)?.getBoundingClientRect(),
    )
    return main && toolbar ? Math.max(0, toolbar.top - main.bottom + (extra?.height ?? 0)) : 0
  }

  const going = createMemo(() => fight().stage !== 'ended')
  stayAwake(going)
  readyDialogsForTyping()
  warmUp(stored)
  const title = createMemo(() => fightName(stored.journal()))
  return (
    <div class="screen fight" ref={screen}>
      <TopBar
        title={title()}
        subtitle={progressOf(fight(), view)}
        back={stored.parent}
        actions={
          <>
            <span class="unseen">{SAVE_STATES[saveState().kind]}</span>
            <Show when={fight().encounters[0]}>
              <EncounterNotes stored={stored} />
            </Show>
            <Button look="icon" label="How to play" shortcut="?" onClick={() => dialogs.show(() => <HelpDialog />)}>
              <Icon of={CircleQuestionMark} />
            </Button>
            <Button look="icon" label="Fight menu" onClick={() => dialogs.show(() => <FightMenu stored={stored} />)}>
              <Icon of={EllipsisVertical} />
            </Button>
          </>
        }
      />
      <main class="holds-board">
        <ReadOnly what="fight" damage={stored.journal().unreadable} />
        <OrderStrip />
        <Board
          view={taps.view}
          aside={(side) => <SectionNote side={side} taps={taps} />}
          borrowed={borrowed}
          spare={() => screen.querySelector('.tools')?.clientHeight ?? 0}
          underParty={
            <Show when={tablet()}>
              <section class="under" aria-label="Log" tabindex="0">
                <h2 class="heading">Log</h2>
                <RunningLog stored={stored} />
              </section>
            </Show>
          }
          underFoes={
            <>
              <Show when={fight().stage === 'setup' && !fight().roster.some(({ side }) => side === 'foes')}>
                <p class="muted empty">Add the foes, then settle initiative. Anyone can join later.</p>
              </Show>
              <Show when={tablet()}>
                <StatBlocks first={[taps.view.target, taps.view.up[0]?.id]} />
              </Show>
            </>
          }
        />
      </main>
      <moments.Banner />
      <dialogs.Outlet />
      <ClosedBy close={stored.putQuestionAway}>
        <Show when={!stored.putAway() && !dialogs.isOpen()}>
          <OpenQuestion />
        </Show>
      </ClosedBy>
      <footer>
        <Show when={isSharing()}>
          <LiveFight stored={stored} />
        </Show>
        <Reminders stored={stored} />
        <Toolbar stored={stored} taps={taps} />
      </footer>
    </div>
  )
}

export const FightScreen = (props: { path: string[] }): JSX.Element => (
  <WithFight path={props.path}>{(stored) => <Playing stored={stored} />}</WithFight>
)
