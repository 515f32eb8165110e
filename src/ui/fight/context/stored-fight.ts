import { type Accessor, createComputed, createMemo, createResource, createSignal, on, untrack } from 'solid-js'
import { partyAway } from '../../../campaign/away'
import type { Campaign, CampaignEvent } from '../../../campaign/campaign'
import {
  carry,
  type Difference,
  differences,
  type FightParty,
  gathered,
  isConflict,
  partyIn,
} from '../../../campaign/carry'
import { counts, twinsOf } from '../../../campaign/copies'
import { type FightSummary, summarise } from '../../../campaign/summary'
import { type FightJournal, type Play, resume } from '../../../engine/play'
import type { Fight, FightEvent } from '../../../games/registry'
import { SAMPLES } from '../../../log/entry'
import { historyOf } from '../../../log/history'
import { append, redo, undo } from '../../../log/journal'
import { latestIn, storyOf, textOfAction } from '../../../review/story'
import type { Change, OpenLog } from '../../../storage/log-store'
import { WORLD } from '../../../storage/world'
import { tapTaken } from '../../kit/double-tap'
import { notify } from '../../kit/Notice'
import { changedLog, follow, logStore, openCampaign, revision } from '../../shell/library'
import { createFightControls, type FightControls } from './controls'

/** A stored fight being played, and its dealings with its campaign. */
export interface StoredFight {
  controls: FightControls
  journal: Accessor<FightJournal>
  /** The route one level up. */
  parent: string
  review: string
  canUndo: Accessor<boolean>
  /** What Redo would bring back, in words. */
  undone: Accessor<string | undefined>
  redo(): void
  revise(next: FightJournal): void
  /** Whether the open question's sheet has been put away. */
  putAway: Accessor<boolean>
  putQuestionAway(): void
  askAgain(): void
  /** With the party as any other paused fights have left it. Absent for a sample, and while loading. */
  campaign: Accessor<Campaign | undefined>
  /** This fight's other copies, and whether it is the one that counts. */
  twins: Accessor<FightSummary[]>
  counts: Accessor<boolean>
  party: Accessor<FightParty>
  differences: Accessor<Difference[]>
  /** The differences there would be, were the fight as given. */
  differencesWith(fight: FightJournal): Difference[]
  /** Appends to the campaign's log, after carrying the other paused fights. */
  toCampaign(decide: (campaign: Campaign) => CampaignEvent[]): void
  /** Records what an ended fight has given the party, which must outlast the fight itself. */
  bringHome(): void
  /** `chosen` are those changed on both sides for whom this fight's version is to stand. */
  end(chosen?: string[]): void
  conflicts: Accessor<Difference[]>
}

/** What came of a question that a new action has left behind. The status line tells only of the new one. */
function settledMeanwhile(before: FightJournal, { entries, history: { effective } }: FightJournal): string | undefined {
  const left = entries[before.entries.length]?.settles
  return left && left !== effective.at(-1)?.action ? textOfAction(storyOf(effective, { last: 2 }), left) : undefined
}

export function followFight(openLog: OpenLog<Fight, FightEvent>): StoredFight {
  const { campaign: campaignId, log } = openLog.address
  const journal = follow(openLog)
  let stepped: Play | undefined
  // A live step carries the machine forward. Anything else (a load, an undo, another tab) starts it afresh.
  const play = createMemo(() => (stepped?.journal === journal() ? stepped : resume(journal())))

  const [loaded, { refetch }] = createResource(async () =>
    // The fight goes on even when its campaign cannot be read. The party then comes home later.
    campaignId === SAMPLES ? undefined : openCampaign(campaignId).catch(() => undefined),
  )
  // Another tab may play a paused fight on, and what it was when this page opened must then not be carried.
  createComputed(
    on(changedLog, (changed) => changed?.campaign === campaignId && changed.log !== log && refetch(), { defer: true }),
  )
  const claim = createMemo(() => journal().state.claim)
  createComputed(on(claim, () => refetch(), { defer: true }))
  const twins = createMemo(() => twinsOf(summarise(untrack(journal)), loaded()?.fights ?? []))
  const counted = createMemo(() => twins().length === 0 || counts(summarise(journal()), twins()))
  const partyOf = (fight: FightJournal): FightParty =>
    partyIn(
      fight,
      twins().map(({ address }) => address.log),
    )

  const home = createMemo(() => {
    const { openLog, fights = [], away = [] } = loaded() ?? {}
    if (!openLog || openLog.journal.entries.length === 0 || openLog.journal.unreadable) return undefined
    const others = away.filter(({ address, journal }) => address.log !== log || journal.state.stage === 'ended')
    return { openLog, away: others.map((fight) => partyAway(openLog.journal, fight.journal, fights)) }
  })
  const campaignJournal = createMemo(() => {
    revision()
    return home()?.openLog.journal
  })
  const present = createMemo(() => {
    const state = campaignJournal()?.state
    return state && gathered(state, home()?.away ?? [])
  })
  const campaignChange = (decide: Parameters<StoredFight['toCampaign']>[0]): Change[] => {
    const openLog = home()?.openLog
    const now = present()
    const events = now ? decide(now.campaign) : []
    if (!openLog || !now || events.length === 0) return []
    const carried = now.events.length > 0 ? append(openLog.journal, now.events, WORLD) : openLog.journal
    return [openLog.becomes(append(carried, events, WORLD))]
  }

  let chosen: string[] | undefined
  function commit(next: FightJournal): void {
    // The party goes home in the same transaction as the fight's end.
    const ends = next.state.stage === 'ended' && journal().state.stage !== 'ended'
    const carrying = ends && counted() ? campaignChange((campaign) => carry(campaign, partyOf(next), chosen)) : []
    chosen = undefined
    logStore.commit(openLog.becomes(next), ...carrying)
  }
  const revise = (next: FightJournal): void => {
    if (journal().unreadable) return
    tapTaken()
    logStore.commit(openLog.becomes(next))
  }

  const controls = createFightControls(
    play,
    (next) => {
      const news = settledMeanwhile(journal(), next.journal)
      stepped = next
      commit(next.journal)
      if (news) notify(news)
    },
    {
      latest: createMemo(() => latestIn(journal().history.effective)),
      undo: () => revise(undo(journal(), WORLD)),
    },
  )

  const [putAway, setPutAway] = createSignal(false)
  const asked = createMemo(() => controls.fight().open)
  createComputed(on(asked, () => setPutAway(false)))

  function differencesWith(fight: FightJournal): Difference[] {
    const campaign = present()?.campaign
    return campaign && counted() ? differences(campaign, partyOf(fight)) : []
  }
  const differing = createMemo(() => differencesWith(journal()))

  return {
    controls,
    journal,
    get parent() {
      return campaignId === SAMPLES || (loaded() && !home()) ? '' : `campaign/${campaignId}`
    },
    review: `review/${campaignId}/${log}`,
    canUndo: () => !!journal().history.undoable && !journal().unreadable,
    undone: createMemo(() => {
      const { redoable } = journal().history
      if (!redoable) return undefined
      const { entries, model } = journal()
      const redone = entries
        .slice(-1)
        .map((entry) => ({ ...entry, events: [{ type: 'ActionRedone' as const, action: redoable }] }))
      return latestIn(historyOf([...entries, ...redone], model.outlasts).effective)
    }),
    redo: () => revise(redo(journal(), WORLD)),
    revise,
    putAway,
    putQuestionAway: () => setPutAway(true),
    askAgain: () => setPutAway(false),
    campaign: () => present()?.campaign,
    twins,
    counts: counted,
    party: () => partyOf(journal()),
    differences: differing,
    differencesWith,
    conflicts: () => differing().filter(isConflict),
    toCampaign: (decide) => logStore.commit(...campaignChange(decide)),
    bringHome() {
      const [openLog, events = []] = [home()?.openLog, present()?.events]
      if (openLog && events.length > 0 && journal().state.stage === 'ended')
        logStore.commit(openLog.becomes(append(openLog.journal, events, WORLD)))
    },
    end(picked = []) {
      if (loaded.loading) return notify('The campaign is still loading. Try again in a moment.')
      chosen = picked
      controls.send({ type: 'EndFight', aside: !counted() }, controls.dialogs.close)
    },
  }
}
