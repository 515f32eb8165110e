import { freeze } from 'immer'
import type { Stamps } from '../log/entry'
import { fold } from '../log/fold'
import { type Beat, factsIn, unfinishedIn } from '../log/history'
import { journalOf, revise, stepState } from '../log/journal'
import { type Apply, settle } from './advance'
import { TURN_EVENTS } from './core/events'
import { refuse } from './core/refusal'
import { find } from './core/state'
import { FIGHT, type FightEvent } from './games'
import type { World } from './play'
import { type FightJournal, type Play, resume } from './play'

/** The frame of a fight: its opening, its initiative and its ending. */
const FIXED = new Set<FightEvent['type']>([
  'FightOpened',
  'FightEnded',
  'FightReopened',
  'InitiativeRolled',
  'DexTested',
  'OrderChanged',
])

const isDeed = ({ type }: FightEvent): boolean => !TURN_EVENTS.has(type)

const beatsOf = ({ history }: FightJournal, action: string): Beat<FightEvent>[] =>
  history.beats.filter((beat) => beat.action === action)

/** What the action does as it stands, without the turn moving on. */
export const deedsOf = (journal: FightJournal, action: string): FightEvent[] =>
  beatsOf(journal, action).flatMap(({ events }) => events.filter(isDeed))

export function canCorrect(journal: FightJournal, action: string): boolean {
  const beats = beatsOf(journal, action)
  const [first] = beats
  const deeds = beats.flatMap(({ events }) => events.filter(isDeed))
  const isOpen = !!journal.state.open && unfinishedIn(journal.history) === action
  return (
    !journal.unreadable && !first?.corrects && !isOpen && deeds.length > 0 && !deeds.some(({ type }) => FIXED.has(type))
  )
}

export const beatsBefore = ({ history: { beats } }: FightJournal, action: string): Beat<FightEvent>[] =>
  beats.slice(
    0,
    beats.findIndex((beat) => beat.action === action),
  )

/** A scratch fight, as it stood just before the action, on which its replacement is played. */
export function rehearsalFor(journal: FightJournal, action: string): Play {
  const state = freeze({ ...fold(FIGHT, beatsBefore(journal, action)), open: undefined }, true)
  return resume({ ...journalOf(FIGHT, journal.address, []), state })
}

export const withoutDice = (world: World): World => ({
  ...world,
  roll: () => refuse('A correction rerolls nothing. Enter what the dice showed.'),
})

/** The replacement, once it has been played to its end. */
export const rehearsed = ({ journal }: Play): FightEvent[] | undefined =>
  journal.entries.length > 0 && !journal.state.open ? journal.entries.flatMap(factsIn).filter(isDeed) : undefined

/** Appends a correction, with whatever the turn must now do to go on. An empty replacement is a strike. */
export function correct(
  journal: FightJournal,
  action: string,
  replacement: FightEvent[],
  stamps: Stamps,
): FightJournal {
  const correction = { type: 'ActionCorrected', action, replacement } as const
  const { state } = revise(journal, [correction], stamps)
  const events: FightEvent[] = []
  const apply: Apply = (fight, event) => {
    events.push(event)
    return stepState(FIGHT, fight, event)
  }
  const orphaned = state.open?.participants.some((id) => !find(state, id))
  settle(orphaned ? apply(state, { type: 'ActionAbandoned' }) : state, apply)
  return revise(journal, [correction, ...events], stamps)
}
