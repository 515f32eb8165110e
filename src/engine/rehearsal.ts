import { freeze } from 'immer'
import type { AnswersAsPlayed } from '../games/kit/as-played'
import type { Subjects } from '../games/kit/questions'
import type { Command, FightEvent } from '../games/registry'
import { allOf } from '../log/by-type'
import { fold } from '../log/fold'
import { type EffectiveEntry, factsIn } from '../log/history'
import { journalOf } from '../log/journal'
import { refuse } from '../log/refusal'
import { isDeed } from './correct'
import type { FightJournal } from './fight-log'
import { FIGHT } from './fight-log'
import type { World } from './play'

// A correction is first played on a scratch copy of the fight.

export const entriesBefore = ({ history: { effective } }: FightJournal, action: string): EffectiveEntry<FightEvent>[] =>
  effective.slice(
    0,
    effective.findIndex((entry) => entry.action === action),
  )

/** A scratch fight, as it stood just before the action, on which its replacement is played. */
export function rehearsalFor(journal: FightJournal, action: string): FightJournal {
  const state = freeze({ ...fold(FIGHT, entriesBefore(journal, action)), question: undefined }, true)
  return { ...journalOf(FIGHT, journal.address, []), state }
}

export const withoutDice = (world: World): World => ({
  ...world,
  rollUnseen: world.roll,
  roll: () => refuse('A correction rerolls nothing. Enter what the dice showed.'),
})

/** The replacement, once it has been played to its end. */
export const rehearsed = (journal: FightJournal): FightEvent[] | undefined =>
  journal.entries.length > 0 && !journal.state.question ? journal.entries.flatMap(factsIn).filter(isDeed) : undefined

/** The answer that a rehearsal's open question was given when the action was played. */
export function answerAsPlayed(
  answers: AnswersAsPlayed<FightEvent, Command, Subjects>,
  rehearsal: FightJournal,
  played: readonly FightEvent[],
): Command | undefined {
  const { question } = rehearsal.state
  const soFar = rehearsal.entries.flatMap(factsIn)
  return (
    question &&
    answers[question.name]?.({
      about: question.about,
      played,
      next: (type) => allOf(played, type)[allOf(soFar, type).length],
    })
  )
}
