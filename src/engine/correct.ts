import * as v from 'valibot'
import { keepsRoundMoving } from '../fight/events'
import { find } from '../fight/state'
import { type Fight, type FightEvent, gameThatRecords } from '../games/registry'
import { allOf } from '../log/by-type'
import type { EffectiveEntry } from '../log/history'
import { revise } from '../log/journal'
import type { PhaseChange } from '../log/phase'
import { byItsType } from '../log/readable'
import { refuse } from '../log/refusal'
import { chosenIn } from './chosen'
import type { FightJournal } from './fight-log'
import { FIGHT } from './fight-log'
import type { World } from './play'
import { runLive } from './play'

/** The frame of a fight: its opening, its initiative and its ending. */
const FIXED = new Set<string>([
  'FightOpened',
  'FightEnded',
  'FightReopened',
  'InitiativeRolled',
  'OrderChanged',
  'MomentKept',
])

export const isFixed = (event: FightEvent): boolean =>
  FIXED.has(event.type) || !!gameThatRecords(event)?.initiativeEvents?.includes(event.type)

const BOOKKEEPING = new Set<FightEvent['type']>([
  'FightRenamed',
  'NoteWritten',
  'TreasureEntered',
  'ShareSet',
  'MomentKept',
])

const isBookkeeping = (event: FightEvent): boolean =>
  BOOKKEEPING.has(event.type) || (event.type === 'CombatantsEdited' && `${Object.keys(event.changes.set)}` === 'xp')

export const isDeed = (event: FightEvent): boolean => !keepsRoundMoving(event)

export const entriesOfAction = ({ history }: FightJournal, action: string): EffectiveEntry<FightEvent>[] =>
  history.effective.filter((entry) => entry.action === action)

/** What the action does as it stands, without the turn moving on. */
export const deedsOf = (journal: FightJournal, action: string): FightEvent[] =>
  entriesOfAction(journal, action).flatMap(({ events }) => events.filter(isDeed))

/** A replacement's injuries take the ids of those it replaces, so that a later note or mending still finds them. */
function withSameInjuries(replacement: FightEvent[], played: FightEvent[]): FightEvent[] {
  const injuries = played.filter((event) => event.type === 'Injured').map(({ injury }) => injury)
  return replacement.map((event) => {
    if (event.type !== 'Injured') return event
    const place = injuries.findIndex(({ kind }) => (kind === 'maim') === (event.injury.kind === 'maim'))
    const [same] = place < 0 ? [] : injuries.splice(place, 1)
    return same ? { ...event, injury: { ...event.injury, id: same.id } } : event
  })
}

/** An effect whose duration Sunder rolled keeps it, since a correction rerolls nothing. */
function withSameDurations(replacement: FightEvent[], played: FightEvent[]): FightEvent[] {
  return replacement.map((event) => {
    if (event.type !== 'ConditionGained' || !event.roll) return event
    const { condition, roll, rounds = 0 } = event
    const same = allOf(played, 'ConditionGained').find(
      (each) => each.condition.name === condition.name && each.roll?.notation === roll.notation,
    )
    if (!same?.rounds || !condition.ends) return event
    const ends = { ...condition.ends, round: condition.ends.round - rounds + same.rounds }
    return { ...event, roll: same.roll, rounds: same.rounds, condition: { ...condition, ends } }
  })
}

/** An empty replacement is a strike. */
export interface Correction {
  action: string
  replacement: FightEvent[]
}

/** The fields of the command that makes them. */
export const Corrections: v.GenericSchema<unknown, { corrections: Correction[] }> = v.object({
  corrections: v.array(v.object({ action: v.string(), replacement: v.array(byItsType(FIGHT.schemaOf)) })),
})

/** Appends corrections as one action, with whatever the turn must now do to go on. */
export function correct(
  journal: FightJournal,
  corrections: readonly Correction[],
  world: World,
  chosen = chosenIn(journal),
): FightJournal {
  let corrected = journal
  for (const [place, { action, replacement }] of corrections.entries()) {
    if (entriesOfAction(corrected, action).length === 0 || deedsOf(corrected, action).some(isFixed))
      refuse('That action cannot be corrected.')
    const played = deedsOf(corrected, action)
    const correction = {
      type: 'ActionCorrected',
      action,
      replacement: withSameDurations(withSameInjuries(replacement, played), played),
    } as const
    const isLast = place === corrections.length - 1
    const { events = [], phase = {} } = isLast ? goingOn(revise(corrected, [correction], world).state, world) : {}
    const first = corrected.entries[journal.entries.length]
    corrected = revise(corrected, [correction, ...events], world, { action: first?.id, chosen, phase })
  }
  return corrected
}

/** A question about someone who is no longer there is left, and the turn moves on if it must. */
function goingOn(fight: Fight, world: World): { events: FightEvent[]; phase: PhaseChange } {
  return runLive(fight, world, (runner) => {
    if (fight.question?.involves.some((id) => !find(fight, id))) runner.leaveQuestion()
    else runner.moveOn()
  })
}

/** The correction, if only notes and figures have been entered since. Taking it back disturbs none of those. */
export function latestCorrection({ history }: FightJournal): string | undefined {
  const latest = history.effective.findLast(({ corrects, events }) => corrects || !events.every(isBookkeeping))
  return latest?.corrects && latest.action
}
