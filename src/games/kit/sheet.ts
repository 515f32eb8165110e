import type { Combatant } from '../../fight/combatant'
import type { Members } from '../../fight/names'
import type { Patch } from '../../fight/patch'
import type { Settings } from '../../rules/settings'
import type { StatBlock } from '../../rules/stat-block'
import type { Filling, FormText } from './form-reading'
import type { Field, FormContext } from './sheet-fields'

/** A line of what the monster book would say. One with nothing to show is left out. */
export type Fact = [label: string, value: string | number | false | undefined]

/** A few words that are shown side by side. Those that are false or undefined are left out. */
export type Words = (string | false | undefined)[]

/** What a game writes on a combatant's sheet, and how it reads there. */
export interface GameSheet {
  /** In the order they are asked for. */
  fields: Record<string, Field>
  /** The fields that change on the form because another has. */
  following?(filling: Filling, context: FormContext): FormText
  /** For what is set by taps rather than typed. */
  tapped?: {
    /** The sheet as the form starts with it. */
    opened(members: Members): Combatant
    /** The changes as they are stored, given the sheet before and after what was typed. A recruit has no before. */
    stored(tapped: Patch, sheet: { before?: Patch; after: Patch }): Patch
    /** What one member of a group makes of changes that are meant for all of them. */
    forMember(patch: Patch, member: Combatant): Patch
  }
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
