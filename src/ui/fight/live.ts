import { type Accessor, createComputed, createMemo, createResource, createSignal, on } from 'solid-js'
import type { Campaign, CampaignEvent } from '../../campaign/campaign'
import { carry, type Difference, differences, gathered, isConflict, partyIn } from '../../campaign/carry'
import { type FightSummary, pausedParties } from '../../campaign/summary'
import type { Fight, FightEvent } from '../../fight/games'
import { type FightJournal, type Play, resume } from '../../fight/play'
import { SAMPLES } from '../../log/entry'
import { historyOf } from '../../log/history'
import { append, redo, undo } from '../../log/journal'
import { storyOf } from '../../review/story'
import type { Book, Change } from '../../storage/shelf'
import { WORLD } from '../../storage/world'
import { tapRecorded } from '../kit/double-tap'
import { notify } from '../kit/Notice'
import { campaignAddress, campaigns, changedLog, follow, revision, shelf, summariesOf } from '../shell/library'
import { createTable, type Table } from './table'

/** A stored fight being played, and its dealings with its campaign. */
export interface Live {
  table: Table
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
  differences: Accessor<Difference[]>
  /** Appends to the campaign's log, after carrying the other paused fights. */
  toCampaign(decide: (campaign: Campaign) => CampaignEvent[]): void
  /** `chosen` are those changed on both sides for whom this fight's version is to stand. */
  end(chosen?: string[]): void
  conflicts: Accessor<Difference[]>
}

export function createLive(book: Book<Fight, FightEvent>): Live {
  const { campaign: campaignId, log } = book.address
  const journal = follow(book)
  let stepped: Play | undefined
  // A live step carries the machine forward. Anything else (a load, an undo, another tab) starts it afresh.
  const play = createMemo(() => (stepped?.journal === journal() ? stepped : resume(journal())))

  const [home, { refetch }] = createResource(async () => {
    if (campaignId === SAMPLES) return undefined
    const [book, fights] = await Promise.all([campaigns.open(campaignAddress(campaignId)), summariesOf(campaignId)])
    const others: FightSummary[] = fights.filter(({ address }) => address.log !== log)
    return book.journal.entries.length > 0 && !book.journal.unreadable
      ? { book, paused: pausedParties(others) }
      : undefined
  })
  // Another tab may play a paused fight on, and what it was when this page opened must then not be carried.
  createComputed(
    on(changedLog, (changed) => changed?.campaign === campaignId && changed.log !== log && refetch(), { defer: true }),
  )
  const campaignJournal = createMemo(() => {
    revision()
    return home()?.book.journal
  })
  const present = createMemo(() => {
    const state = campaignJournal()?.state
    return state && gathered(state, home()?.paused ?? [])
  })
  const campaignChange = (decide: Parameters<Live['toCampaign']>[0]): Change[] => {
    const book = home()?.book
    const now = present()
    const events = now ? decide(now.campaign) : []
    if (!book || !now || events.length === 0) return []
    const carried = now.events.length > 0 ? append(book.journal, now.events, WORLD) : book.journal
    return [book.becomes(append(carried, events, WORLD))]
  }

  let chosen: string[] | undefined
  function commit(next: FightJournal): void {
    // The party goes home in the same transaction as the fight's end.
    const ends = next.state.stage === 'ended' && journal().state.stage !== 'ended'
    const carrying = ends ? campaignChange((campaign) => carry(campaign, partyIn(log, next.state), chosen)) : []
    chosen = undefined
    shelf.commit(book.becomes(next), ...carrying)
  }
  const revise = (next: FightJournal): void => {
    if (journal().unreadable) return
    tapRecorded()
    shelf.commit(book.becomes(next))
  }

  const table = createTable(
    play,
    (next) => {
      stepped = next
      commit(next.journal)
    },
    {
      latest: createMemo(() => storyOf(journal().history.beats, { last: 1 }).at(-1)?.text),
      undo: () => revise(undo(journal(), WORLD)),
    },
  )

  const [putAway, setPutAway] = createSignal(false)
  const asked = createMemo(() => table.fight().open)
  createComputed(on(asked, () => setPutAway(false)))

  const differing = createMemo(() => {
    const campaign = present()?.campaign
    return campaign ? differences(campaign, partyIn(log, table.fight())) : []
  })

  return {
    table,
    journal,
    get parent() {
      return campaignId === SAMPLES || (home.state === 'ready' && !home()) ? '' : `campaign/${campaignId}`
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
      return storyOf(historyOf([...entries, ...redone], model.outlasts).beats, { last: 1 }).at(-1)?.text
    }),
    redo: () => revise(redo(journal(), WORLD)),
    revise,
    putAway,
    putQuestionAway: () => setPutAway(true),
    askAgain: () => setPutAway(false),
    campaign: () => present()?.campaign,
    differences: differing,
    conflicts: () => differing().filter(isConflict),
    toCampaign: (decide) => shelf.commit(...campaignChange(decide)),
    end(picked = []) {
      if (home.loading) return notify('The campaign is still loading. Try again in a moment.')
      chosen = picked
      table.send({ type: 'EndFight' }, table.sheets.close)
    },
  }
}
