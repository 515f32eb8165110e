import * as v from 'valibot'
import { MANEUVERS } from '../rules/gates'

/** Why the rules would not have something done, as a code and its particulars. Its game has the words. */
export const Objection = v.object({
  code: v.string(),
  /** The combatant whom it is about. */
  who: v.optional(v.string()),
  /** The referee's own name for a part or a weapon. */
  item: v.optional(v.string()),
  kind: v.optional(v.picklist(MANEUVERS)),
  band: v.optional(v.string()),
  need: v.optional(v.number()),
})
export type Objection = v.InferOutput<typeof Objection>

export interface Explanation {
  /** The few words that fit on a button. */
  brief: string
  reason: string
}
