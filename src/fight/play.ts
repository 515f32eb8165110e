import { type Address, plain, type Stamps } from '../log/entry'
import { unfinishedIn } from '../log/history'
import { append, appendApplied, type Journal, journalOf, stepState } from '../log/journal'
import { fail, ok, type Result } from '../rules/result'
import { advance, isAnswer } from './advance'
import type { Chance } from './core/game'
import { Refusal } from './core/refusal'
import { type Command, FIGHT, type Fight, type FightEvent } from './games'
import { admits, hear, resumeTurn, type Turn } from './machine'

export type FightJournal = Journal<Fight, FightEvent>

/** Dice, ids and the clock. */
export type World = Chance & Stamps

/** A fight in play: its log and state, and where the turn machine stands. */
export interface Play {
  journal: FightJournal
  turn: Turn
}

export const resume = (journal: FightJournal): Play => ({ journal, turn: resumeTurn(journal.state) })

/** A new log. Its first entry is the opening, which cannot be undone. */
export const openFight = (address: Address, opening: FightEvent[], stamps: Stamps): FightJournal =>
  append(journalOf(FIGHT, address, []), opening, stamps)

/** A command's whole journey: admitted by the machine, decided, applied, and appended as one entry. */
export function act(play: Play, command: Command, world: World): Result<Play, Refusal> {
  const { journal } = play
  const before = journal.state
  if (journal.unreadable) return fail(new Refusal('This fight can only be read.'))
  if (!admits(play.turn, before, command.type))
    return fail(new Refusal(before.stage === 'ended' ? 'This fight has ended.' : 'That cannot be done just now.'))

  let { turn } = play
  const events: FightEvent[] = []
  const apply = (fight: Fight, decided: FightEvent): Fight => {
    const event = plain(decided)
    const after = stepState(FIGHT, fight, event)
    events.push(event)
    turn = hear(turn, after, event)
    return after
  }
  try {
    const state = advance(before, command, world, apply)
    if (events.length === 0) return ok(play)
    const action = isAnswer(command) ? unfinishedIn(journal.history) : undefined
    const finishes = !state.open || (!action && state.open === before.open)
    return ok({ journal: appendApplied(journal, { events, state, action, finishes }, world), turn })
  } catch (error) {
    if (error instanceof Refusal) return fail(error)
    throw error
  }
}
