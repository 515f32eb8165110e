import type { Combatant } from '../../fight/combatant'
import type { CoreFight } from '../../fight/state'

export interface BoardSection {
  title: string
  members: Combatant[]
}

/** The foes as the actor sees them. */
export interface Sight {
  tags(foe: Combatant): string[]
  /** While swings are being counted: whether this foe can take the next one. */
  opening?(foe: Combatant): boolean | undefined
  /** Hit dice left to spend. */
  budget?: number
}

export const bySide = ({ roster }: CoreFight): BoardSection[] => [
  { title: 'Party', members: roster.filter(({ side }) => side === 'party') },
  { title: 'Foes', members: roster.filter(({ side }) => side === 'foes') },
]
