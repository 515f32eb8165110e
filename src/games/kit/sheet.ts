import type { Combatant } from '../../fight/combatant'
import type { Settings } from '../../rules/settings'
import type { StatBlock } from '../../rules/stat-block'

/** A line of what the monster book would say. One with nothing to show is left out. */
export type Fact = [label: string, value: string | number | false | undefined]

/** A few words that are shown side by side. Those that are false or undefined are left out. */
type Words = (string | false | undefined)[]

/** How a combatant's sheet reads in a game. */
export interface GameSheet {
  /** What a character's hit dice are called. */
  rankName: 'level' | 'HD'
  follower: 'Retainer' | 'Hireling'
  /** Whether an attack's own damage dice are ever rolled. */
  rollsWeaponDice: boolean
  /** "AC 17", "maille" */
  defenceOf(block: StatBlock, settings: Settings): string | false | undefined
  /** The few figures beside a name. */
  summaryOf(someone: Combatant, settings: Settings): Words
  /** What there is room for on a small card: what an attacker has to get past. */
  guardOf(someone: Combatant, settings: Settings): Words
  /** What ails them in this game alone. */
  marksOf?(someone: Combatant): string[]
  factsOf(block: StatBlock, isMonster: boolean, settings: Settings): Fact[]
}

export const dotted = (parts: Words): string => parts.filter(Boolean).join(' · ')
