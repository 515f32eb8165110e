import type { Component, JSX } from 'solid-js'
import type * as v from 'valibot'
import type { Combatant } from '../../../fight/combatant'
import type { Members } from '../../../fight/names'
import type { PlaceInOrder } from '../../../fight/order'
import type { AnswersAsPlayed, Played } from '../../../games/kit/as-played'
import type { Sight } from '../../../games/kit/board'
import type { Subjects } from '../../../games/kit/questions'
import type { Command, Fight, FightEvent } from '../../../games/registry'
import type { Typed } from '../../../log/by-type'
import type { Power } from '../../../rules/abilities/ability'

/** What it takes to play one of a game's actions again. */
export interface Corrections<Each extends Subjects = Subjects, Event extends Typed = FightEvent> {
  /** The dialog on which an action was played, filled in as it was. `fight` is as it stood before. */
  dialogFor(fight: Fight, deeds: Played<Event>): (() => JSX.Element) | undefined
  answers: AnswersAsPlayed<Event, Command, Each>
}

/** What the fight screen needs of a game. */
export interface GameView<Each extends Subjects = Subjects, Event extends Typed = FightEvent> {
  sight(fight: Fight, actor: Combatant): Sight
  /** "party acts", "before the monsters" */
  stepName(fight: Fight): string
  /** The order as a strip above the board, where it is not simply by side. */
  places?(fight: Fight): PlaceInOrder[]
  /** Whether it has such an order, which then keeps its room between rounds. */
  hasPlaces?(fight: Fight): boolean
  /** A word for a card on where someone stands. */
  postOf?(fight: Fight, someone: Combatant): string | undefined
  /** What those acting fight with, for the strip above the toolbar. */
  Weapons: Component<{ actors: Members }>
  /** Opens when those acting are given a target. */
  Attack: Component<{ actors: string[]; target: string; using?: Power }>
  /** Whether attacks and saves are rolled on a d20. If not, a flask simply hits, and a save is the referee's word. */
  rollsD20?: boolean
  questions: { [Name in keyof Each]: Component<{ about: v.InferOutput<Each[Name]> }> }
  /** What the players' view calls out while a question is open. */
  shouts?: Partial<Record<keyof Each, string>>
  /** The buttons that settle initiative from the table's dice. Any beyond one row go in an `.extra`. */
  Initiative: Component
  /** Places latecomers in the order. */
  InitiativeDialog: Component
  /** Settles it with Sunder's dice. */
  rollInitiative: Command
  Reminders: Component
  /** This game's part of a combatant's sheet, or a group's. */
  Particulars: Component<{ members: Members }>
  loadCorrections(): Promise<Corrections<Each, Event>>
}
