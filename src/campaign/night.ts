import * as v from 'valibot'
import { id, note } from '../fight/events'

/** Experience that comes from no fight. With `to`, it is all one member's. */
export const Award = v.object({
  id,
  kind: v.picklist(['treasure', 'other']),
  words: note,
  xp: v.number(),
  to: v.optional(id),
})
export type Award = v.InferOutput<typeof Award>

/** What the campaign itself keeps of a game session. The rest is in its fights. */
export interface Night {
  /** When its first award was noted or made. It dates a session that has no fight. */
  began?: number
  awards: Award[]
  /** Those who were with the party when an award was noted, whether or not they fought. */
  present: string[]
  /** Shares that the referee has set for the whole night. */
  shares: Record<string, number>
  /** The experience that is on each one's sheet. */
  given: Record<string, number>
  /** The level that each reached. */
  levels: Record<string, number>
}

export const emptyNight = (): Night => ({ awards: [], present: [], shares: {}, given: {}, levels: {} })

export const isAwarded = ({ given }: Night): boolean => Object.keys(given).length > 0
