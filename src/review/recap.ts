import { emptyNight } from '../campaign/night'
import { outcomeText } from '../campaign/summary'
import type { FightJournal } from '../engine/fight-log'
import { titleOfFight } from '../fight/title'
import type { Fight, FightEvent } from '../games/registry'
import type { EffectiveEntry } from '../log/history'
import { castOf } from './cast-list'
import type { Experience } from './experience'
import { experienceTables, figureTables } from './figure-tables'
import { combined, type Figures, figuresOf } from './figures'
import type { Grid } from './grid'
import { type HpChart, hpChartOf } from './hp-chart'
import { accountOf } from './night/account'
import { type RecapLine, shortRecapOf } from './night/short-recap'
import { playersFight, playersStory } from './players/projection'
import { type Passage, roundName, storyOf } from './story'

/** A fight or a game session, ready to be written out in any form. */
export interface Recap {
  title: string
  /** The short form, which the long one opens with. */
  lines: RecapLine[]
  notes?: string
  fights: { name: string; outcome: string; story: Passage[]; chart: HpChart; cast: Map<string, string> }[]
  tables: Grid[]
}

/** A fight as one reader may know it. */
interface Account {
  state: Fight
  effective: readonly EffectiveEntry<FightEvent>[]
  story: Passage[]
  figures: Figures
}

function refereesAccount(journal: FightJournal): Account {
  const { state, history } = journal
  // A correction shows in the action it changed, unless an effect ran out on it.
  const isNews = ({ corrects, events }: Passage): boolean =>
    !corrects || events.some(({ type }) => type === 'EffectExpired')
  return {
    state,
    effective: history.effective,
    story: storyOf(history.effective).filter(isNews),
    figures: figuresOf(journal),
  }
}

function playersAccount(journal: FightJournal): Account {
  const { state, effective, experience } = playersFight(journal)
  return {
    state,
    effective,
    story: playersStory(effective),
    figures: { ...figuresOf({ history: { effective }, state }), experience },
  }
}

/** What is being recapped. A whole night brings its own `lines` and `experience`, which take in more than its fights. */
export type Subject = Pick<Recap, 'title' | 'notes'> & {
  /** Where the players know it by another. */
  playersTitle?: string
  lines?: RecapLine[]
  experience?: Omit<Experience, 'foes'>
}

export const subjectOf = (journal: FightJournal): Subject => ({
  title: titleOfFight(journal.state),
  playersTitle: titleOfFight(playersFight(journal).state),
})

export const linesFor = (journals: readonly FightJournal[]): RecapLine[] =>
  shortRecapOf(journals.map(accountOf), emptyNight())

export function recapOf(
  { title, playersTitle = title, notes, lines, experience }: Subject,
  journals: readonly FightJournal[],
  { players }: { players?: boolean },
): Recap {
  const accounts = journals.map(players ? playersAccount : refereesAccount)
  const fights = accounts.map(({ state, effective, story }) => ({
    name: titleOfFight(state),
    outcome: outcomeText(state),
    story: story.filter(({ text }) => text),
    chart: hpChartOf(effective, story, 'side'),
    cast: castOf(effective, state),
  }))
  const figures = combined(accounts.map((account) => account.figures))
  const tables = [...figureTables(figures), ...experienceTables({ ...figures.experience, ...experience })]
  return {
    title: players ? playersTitle : title,
    lines: lines ?? linesFor(journals),
    notes: players ? undefined : notes,
    fights,
    tables,
  }
}

/** Round by round, without who passed or went first. */
export function roundsIn(story: readonly Passage[]): { name: string; told: string[] }[] {
  const rounds: { name: string; told: string[] }[] = []
  for (const { round, text } of story.filter(({ kind }) => kind !== 'turn')) {
    if (rounds.at(-1)?.name !== roundName(round)) rounds.push({ name: roundName(round), told: [] })
    rounds.at(-1)?.told.push(text)
  }
  return rounds
}
