import * as v from 'valibot'
import { id, ids, note } from '../fight/events'

/** Experience that comes from no fight. With `to`, it is all one member's. */
export const Award = v.object({
  id,
  kind: v.picklist(['treasure', 'other']),
  words: note,
  xp: v.number(),
  to: v.optional(id),
  /** Those who were with the party when it was noted. They share in it whether or not they fought. */
  among: ids,
  /** The encounter whose treasure it was. */
  encounter: v.optional(id),
})
export type Award = v.InferOutput<typeof Award>

/** What someone's part was worked out from. `share` is their usual one, and `bonus` a percentage. */
const Terms = v.object({
  name: v.string(),
  share: v.number(),
  bonus: v.number(),
  isDead: v.boolean(),
  diedInFight: v.boolean(),
})
export type Terms = v.InferOutput<typeof Terms>

/** All that a night is worth to one member. A sheet with no experience on it starts `from` this. */
export const AwardedPart = v.object({ id, xp: v.number(), from: v.number(), terms: Terms })
export type AwardedPart = v.InferOutput<typeof AwardedPart>

/** What the campaign itself keeps of a game session. The rest is in its fights. */
export interface Night {
  /** It dates a session that has no fight. */
  began?: number
  awards: Award[]
  /** Shares that the referee has set for the whole night. */
  shares: Record<string, number>
  /** The experience that is on each one's sheet. */
  given: Record<string, number>
  /** The terms and the fights that it was given for. */
  terms: Record<string, Terms>
  fights: string[]
  /** The level that each reached. */
  levels: Record<string, number>
}

export const emptyNight = (): Night => ({ awards: [], shares: {}, given: {}, terms: {}, fights: [], levels: {} })

/** The id may come from an address that was typed, and so be a word such as "constructor". */
export const nightIn = (nights: Record<string, Night>, session: string): Night =>
  (Object.hasOwn(nights, session) && nights[session]) || emptyNight()

export const isAwarded = ({ given }: Night): boolean => Object.keys(given).length > 0
