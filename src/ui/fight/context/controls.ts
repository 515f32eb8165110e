import { type Accessor, createContext, createMemo, useContext } from 'solid-js'
import type { Missing } from '../../../fight/checks'
import type { Combatant } from '../../../fight/combatant'
import { find } from '../../../fight/state'
import type { Command, Fight } from '../../../games/registry'
import type { Dialogs } from '../../kit/Dialog'
import type { GameView } from './game-view'

/** What the open pad is about, so that the board can show it. */
export interface OpenPad {
  actors: readonly string[]
  target?: string
  /** Absent once the dice have been thrown at this target. */
  turnTo?(target: string): void
  /** A player has entered this pad's dice. A pad that has no more to do about that is closed. */
  played?(): void
  /** For a pad with any number of targets: who they are, and what a tap on the board does. */
  picking?: { picked: ReadonlySet<string>; tap(tapped: readonly Combatant[]): void }
}

/** What a dialog needs of the fight in front of it: the live one, or a rehearsal of a correction. */
export interface FightControls {
  fight: Accessor<Fight>
  /** The screens of its game. */
  view: GameView
  /** `then` runs once the command has gone through, which may be after a missing number has been asked for. */
  send(command: Command, then?: () => void): void
  /** Asks for a number that a rule needs. */
  askFor(missing: Missing, then?: () => void): void
  /** Those whom the referee has picked to act, in place of whoever is next. */
  chosen: Accessor<string[]>
  choose(ids: string[]): void
  openPad: Accessor<OpenPad | undefined>
  /** A pad calls this, and it holds for as long as that pad is open. */
  showOnBoard(openPad: OpenPad): void
  /** The fight as it stood when any of these last took a turn, in a round that is over. */
  beforeLastTurnOf(ids: readonly string[]): Fight | undefined
  dialogs: Dialogs
  /** For a dialog on top of another. */
  over: Dialogs
  /** The newest action, in words. */
  latest: Accessor<string | undefined>
  undo(): void
  /** Leaves the open question unanswered, and its dialog closed. A correction has no such state. */
  putQuestionAway?(): void
  /** The action being corrected, in words. A correction rerolls nothing, so Sunder's dice are not offered. */
  correcting?: string
  /** In a correction, the answer that the open question was given when it was played. */
  answered?: Accessor<Command | undefined>
}

export const FightContext = createContext<FightControls>()

export function useFight(): FightControls {
  const controls = useContext(FightContext)
  if (!controls) throw new Error('A fight’s dialogs must be shown inside that fight.')
  return controls
}

/** Follows one combatant. If they leave the fight while a dialog is open, it keeps showing them as they were. */
export function useCombatant(id: Accessor<string>): Accessor<Combatant> {
  const { fight } = useFight()
  const absent: Combatant = {
    id: '',
    name: 'Someone',
    side: 'foes',
    role: 'monster',
    damage: 0,
    status: 'up',
    injuries: [],
    conditions: [],
  }
  return createMemo((last) => find(fight(), id()) ?? last, absent)
}
