import type { Accessor } from 'solid-js'
import { createComputed, createMemo, createSignal, on } from 'solid-js'
import type { Campaign } from '../../../campaign/campaign'
import type { Difference } from '../../../campaign/carry'
import type { FightSummary } from '../../../campaign/summary'
import type { FightJournal } from '../../../engine/fight-log'
import { keyOf } from '../../../log/entry'
import { latestIn, leftMeanwhile, redoableText } from '../../../review/latest'
import type { CampaignStoreCommand } from '../../../stores/campaign-store'
import type { FightStore, FightStoreCommand } from '../../../stores/fight-store'
import { notify } from '../../kit/Notice'
import { following, wentThrough } from '../../shell/library'
import type { FightControls } from './controls'
import { createFightControls } from './create-controls'
import type { GameView } from './game-view'

/** A fight's store, as its screens see it. */
export interface StoredFight {
  store: FightStore
  controls: FightControls
  journal: Accessor<FightJournal>
  campaign: Accessor<Campaign | undefined>
  twins: Accessor<FightSummary[]>
  counts: Accessor<boolean>
  differences: Accessor<Difference[]>
  /** Returns whether it went through. If not, the referee has been told why. */
  send(command: FightStoreCommand): boolean
  sendHome(command: CampaignStoreCommand): boolean
  /** The route one level up. */
  parent: string
  review: string
  canUndo: Accessor<boolean>
  /** What Redo would bring back, in words. */
  undone: Accessor<string | undefined>
  /** Whether the open question's dialog has been put away. */
  putAway: Accessor<boolean>
  putQuestionAway(): void
  askAgain(): void
}

export function followFight(store: FightStore, view: GameView): StoredFight {
  const { address } = store.journal
  const follow = following(store)
  const journal = follow(() => store.journal)
  const hasNoHome = follow(() => !store.home || (!!store.home.now() && !store.campaign))
  const send: StoredFight['send'] = (command) => wentThrough(store.dispatch(command, controls.chosen()))

  const [putAway, setPutAway] = createSignal(false)
  const putQuestionAway = (): void => void setPutAway(true)
  const controls = createFightControls(
    journal,
    (command, chosen) => {
      const before = store.journal
      const result = store.dispatch(command, chosen)
      const news = leftMeanwhile(before, store.journal)
      if (news) notify(news)
      return result
    },
    {
      view,
      latest: createMemo(() => latestIn(journal().history.effective)),
      undo: () => void send({ type: 'Undo' }),
      putQuestionAway,
    },
  )

  const asked = createMemo(() => journal().state.question)
  createComputed(on(asked, () => setPutAway(false)))

  return {
    store,
    controls,
    journal,
    campaign: follow(() => store.campaign),
    twins: follow(() => store.twins),
    counts: follow(() => store.counts),
    differences: follow(() => store.differences()),
    send,
    sendHome: (command) => !!store.home && wentThrough(store.home.dispatch(command)),
    get parent() {
      return hasNoHome() ? '' : `campaign/${address.campaign}`
    },
    review: `review/${keyOf(address)}`,
    canUndo: () => !!journal().history.undoable && !journal().unreadable,
    undone: createMemo(() => redoableText(journal())),
    putAway,
    putQuestionAway,
    askAgain: () => setPutAway(false),
  }
}
