import type { Combatant } from '../../fight/combatant'
import type { Members } from '../../fight/names'
import type { Patch } from '../../fight/patch'
import type { Filling, FormText } from './form-reading'
import type { Field, FormContext } from './sheet-fields'

/**
 * What a game makes of a pasted line beyond the fields that it names: other text for the form, and the `rest` of the
 * sheet once the form has been read.
 */
export type FromLine = (
  said: FormText,
  context: FormContext,
) => { typed: FormText; remarks: string[]; rest?(sheet: Patch): Patch }

/** How a game's sheets are filled in. */
export interface GameForm {
  /** In the order they are asked for. */
  fields: Record<string, Field>
  /** The fields that change on the form because another has. */
  following?(filling: Filling, context: FormContext): FormText
  fromLine?: FromLine
  /** A party, as it might be pasted. */
  exampleLines?: string
  /** For what is set by taps rather than typed. */
  tapped?: {
    /** The sheet as the form starts with it. */
    opened(members: Members): Combatant
    /** The changes as they are stored, given the sheet before and after what was typed. A recruit has no before. */
    stored(tapped: Patch, sheet: { before?: Patch; after: Patch }): Patch
    /** What one member of a group makes of changes that are meant for all of them. */
    forMember(patch: Patch, member: Combatant): Patch
  }
}
