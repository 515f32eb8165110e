import type { FightJournal } from '../fight/play'
import { castOf } from './cast'
import { experienceTables, figureTables } from './figure-tables'
import { combined, figuresOf } from './figures'
import type { Grid } from './grid'
import { type HpChart, hpChartOf } from './hp-chart'
import { type Audience, outcomeText, type Passage, roundName, storyOf } from './story'

/** A fight or a game session, ready to be written out in any form. */
export interface Recap {
  title: string
  notes?: string
  fights: { name: string; outcome: string; story: Passage[]; chart: HpChart; cast: Map<string, string> }[]
  tables: Grid[]
}

export function recapOf(
  { title, notes }: Pick<Recap, 'title' | 'notes'>,
  journals: readonly FightJournal[],
  audience: Audience,
): Recap {
  const { players } = audience
  const fights = journals.map(({ state, history: { beats } }) => {
    const told = storyOf(beats, audience)
    const chart = hpChartOf(beats, told, 'side', audience)
    // The arithmetic gives a monster's hit dice away: its to-hit bonus is the same number.
    const story = told
      .filter(({ text, corrects }) => text && !corrects)
      .map((each) => (players ? { ...each, details: [] } : each))
    return {
      name: state.name,
      outcome: outcomeText(state),
      story,
      chart,
      cast: castOf(told, state),
    }
  })
  const figures = combined(journals.map(figuresOf))
  const tables = [...figureTables(figures, audience), ...experienceTables(figures.experience, audience)]
  return { title, notes: players ? undefined : notes, fights, tables }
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
