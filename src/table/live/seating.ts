import * as v from 'valibot'
import type { Combatant } from '../../fight/combatant'
import { nameOf } from '../../fight/names'
import { RELAY_LIMITS } from './messages'

const Seat = v.object({
  character: v.string(),
  name: v.string(),
  token: v.string(),
  /** Their proposals go through unasked. */
  isTrusted: v.boolean(),
})

/** What the referee's page keeps of a live table, so that it outlasts the relay. */
export const Seating = v.object({ code: v.string(), seats: v.array(Seat) })
export type Seating = v.InferOutput<typeof Seating>

/** A phone has one seat, and a character one phone. With no character, it gives its seat up. */
export function claimed(seating: Seating, token: string, character: Combatant | undefined): Seating {
  if (seating.seats.some((seat) => seat.character === character?.id)) return seating
  const others = seating.seats.filter((seat) => seat.token !== token)
  if (!character) return others.length < seating.seats.length ? { ...seating, seats: others } : seating
  if (others.length >= RELAY_LIMITS.seats) return seating
  return {
    ...seating,
    seats: [...others, { character: character.id, name: nameOf(character), token, isTrusted: false }],
  }
}

export const freed = (seating: Seating, character: string): Seating => ({
  ...seating,
  seats: seating.seats.filter((seat) => seat.character !== character),
})

export const trusting = (seating: Seating, character: string, isTrusted: boolean): Seating => ({
  ...seating,
  seats: seating.seats.map((seat) => (seat.character === character ? { ...seat, isTrusted } : seat)),
})
