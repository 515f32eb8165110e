import { Refusal } from '../fight/checks'
import type { Chance } from '../games/game'
import { type Command, FIGHT, type Fight, type FightEvent } from '../games/registry'
import { type Address, plain, type Stamps } from '../log/entry'
import { unfinishedIn } from '../log/history'
import { append, appendApplied, type Journal, journalOf, withEvent } from '../log/journal'
import { fail, ok, type Result } from '../rules/result'
import { advance, interrupts, isAnswer } from './advance'
import { chosenIn } from './chosen'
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

/** A command's journey: admitted by the machine, decided, applied, and appended as one entry. */
function carryOut(
  play: Play,
  command: Command,
  world: World,
  place: { chosen: readonly string[]; action?: string },
): Result<Play, Refusal> {
  const { journal } = play
  const before = journal.state
  if (journal.unreadable) return fail(new Refusal('This fight can only be read.'))
  if (!admits(play.turn, before, command.type))
    return fail(new Refusal(before.stage === 'ended' ? 'This fight has ended.' : 'That cannot be done just now.'))

  let { turn } = play
  const events: FightEvent[] = []
  const apply = (fight: Fight, decided: FightEvent): Fight => {
    const event = plain(decided)
    const after = withEvent(FIGHT, fight, event)
    events.push(event)
    turn = hear(turn, after, event)
    return after
  }
  try {
    const state = advance(before, command, world, apply)
    if (events.length === 0) return ok(play)
    const open = before.open && unfinishedIn(journal.history)
    const action = isAnswer(command) ? open : place.action
    const settles = command.type === 'Abandon' ? open : undefined
    const finishes = !state.open || (!isAnswer(command) && state.open === before.open)
    return ok({ journal: appendApplied(journal, { ...place, events, state, action, settles, finishes }, world), turn })
  } catch (error) {
    if (error instanceof Refusal) return fail(error)
    throw error
  }
}

/** `chosen` are those whom the referee has picked to act, so that Undo can give them the turn back. */
export function act(
  play: Play,
  command: Command,
  world: World,
  chosen = chosenIn(play.journal),
): Result<Play, Refusal> {
  if (!interrupts(play.journal.state, command)) return carryOut(play, command, world, { chosen })
  // The price has an entry of its own, so that no correction of this command can lose it. One Undo takes back both.
  const left = carryOut(play, { type: 'Abandon' }, world, { chosen })
  return left.ok ? carryOut(left.value, command, world, { chosen, action: left.value.journal.history.undoable }) : left
}
