import { produce } from 'immer'
import { unlessRefused } from '../fight/attempt'
import type { Chance } from '../fight/game-rules'
import { parseCommand } from '../fight/inputs'
import { phaseChange } from '../fight/state'
import type { Command, Fight, FightEvent } from '../games/registry'
import { gameOf } from '../games/registry'
import type { Address, Stamps } from '../log/entry'
import { unfinishedIn } from '../log/history'
import { appendApplied, journalOf, stateAfter } from '../log/journal'
import type { PhaseChange } from '../log/phase'
import { eventAsStored } from '../log/readable'
import type { Refusal } from '../log/refusal'
import { refuse } from '../log/refusal'
import type { Result } from '../rules/result'
import type { Settings } from '../rules/settings'
import { chosenIn } from './chosen'
import type { FightJournal } from './fight-log'
import { FIGHT } from './fight-log'
import { advance } from './machine'
import { actionOf, isAside, Runner } from './runner'

/** Dice, ids and the clock. */
export type World = Chance & Stamps

/** What a stretch of live play came to. */
interface Progress {
  events: FightEvent[]
  phase: PhaseChange
  state: Fight
}

/** Resumes the statechart where the fight stands, and gathers what `play` makes it record. Each event is checked before it is applied. */
export function runLive(start: Fight, chance: Chance, play: (runner: Runner) => void): Progress {
  const events: FightEvent[] = []
  const runner = new Runner(
    start,
    {
      advance,
      accept(decided) {
        const event = eventAsStored(FIGHT, decided)
        events.push(event)
        return event
      },
      change: (fight, recipe) => produce(fight, recipe),
    },
    chance,
  )
  play(runner)
  return { events, phase: phaseChange(start, runner.fight), state: runner.fight }
}

/** A new log. Its first entry holds its settings and everyone that `arrivals` bring, and cannot be undone. */
export function openFight(
  address: Address,
  opened: { name: string; unnamed?: true; session: string; settings: Settings },
  arrivals: readonly Command[],
  world: World,
): FightJournal {
  const empty = journalOf(FIGHT, address, [])
  const opening: FightEvent = { type: 'FightOpened', ...opened }
  const arrived = runLive(stateAfter(FIGHT, empty.state, [opening]), world, (runner) => {
    for (const command of arrivals) runner.carryOut(runner.actionFor(command), command)
  })
  return appendApplied(empty, { ...arrived, events: [opening, ...arrived.events] }, world)
}

/** As `act`, but it throws its refusal. */
export function playCommand(
  start: FightJournal,
  command: Command,
  world: World,
  chosen: readonly string[],
): FightJournal {
  if (start.unreadable) refuse('This fight can only be read.')
  const { definition: action, fields } = parseCommand(command, (type) => actionOf(gameOf(start.state), type))
  const { question } = start.state
  const asking = question && unfinishedIn(start.history)
  const leaves = !!question && !action.answers && !isAside(action, fields, question)

  // The price has an entry of its own, so that no correction of this command can lose it. One Undo takes back both.
  const left = leaves && runLive(start.state, world, (runner) => runner.leaveQuestion())
  const journal = left ? appendApplied(start, { ...left, chosen, settles: asking }, world) : start

  const progress = runLive(journal.state, world, (runner) => runner.carryOut(action, fields))
  if (progress.events.length === 0) return journal
  const goesOnWith = action.answers ? asking : left ? journal.history.undoable : undefined
  // An aside is finished even while another action's question is open.
  const finishes = !progress.state.question || (!action.answers && !progress.phase.question)
  return appendApplied(journal, { ...progress, chosen, action: goesOnWith, finishes }, world)
}

/**
 * Carries out a command, and appends what came of it. A refusal changes nothing. `chosen` are those whom the referee
 * has picked to act, so that Undo can give them the turn back.
 */
export const act = (
  journal: FightJournal,
  command: Command,
  world: World,
  chosen = chosenIn(journal),
): Result<FightJournal, Refusal> => unlessRefused(() => playCommand(journal, command, world, chosen))
