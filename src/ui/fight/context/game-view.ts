import type { Component } from 'solid-js'
import type { Combatant } from '../../../fight/combatant'
import type { Members } from '../../../fight/names'
import type { Command, Fight, QuestionStep } from '../../../games/registry'
import type { BoardSection } from '../../board/fold'
import type { Sight } from '../../board/view'

/** What the fight screen needs of a game. */
export interface GameView {
  sections(fight: Fight): BoardSection[]
  sight(fight: Fight, actor: Combatant): Sight
  /** "party acts", "before the monsters" */
  stepName(fight: Fight): string
  /** Opens when those acting are given a target. */
  Attack: Component<{ actors: string[]; target: string; part?: string }>
  questions: Partial<Record<QuestionStep, Component>>
  /** The buttons that settle initiative from the table's dice. */
  Initiative: Component
  /** Places latecomers in the order. */
  InitiativeDialog: Component
  /** Settles it with Sunder's dice. */
  rollInitiative: Command
  Reminders: Component
  /** This game's part of a combatant's sheet, or a group's. */
  Particulars: Component<{ members: Members }>
}

export const bySide = ({ roster }: Fight): BoardSection[] => [
  { title: 'Party', members: roster.filter(({ side }) => side === 'party') },
  { title: 'Foes', members: roster.filter(({ side }) => side === 'foes') },
]
