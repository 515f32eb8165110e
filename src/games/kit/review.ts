import type { Combatant } from '../../fight/combatant'
import type { Objection } from '../../fight/objection'
import type { CoreFight } from '../../fight/state'
import type { Typed } from '../../log/by-type'
import type { Scoring } from './scoring'
import type { Shown } from './secrets'

/** How a foe measures up to someone who may try to maim or kill it. The rules give the player this much. */
export interface Offer {
  /** The band, and the most that can be tried: "Higher", "maim 4+". */
  tags: string[]
  /** Each gamble that is open, with its odds and its price. */
  stakes(): string[]
}

/** How a game's events are counted, kept from the players, and judged after a correction. */
export interface GameReview<State extends CoreFight, Event extends Typed> {
  shown: Shown<Event>
  scoring?: Scoring<Event>
  /** The damage that an event deals, apart from `DamageDealt`. */
  damageIn?(event: Event): number
  /** What else the players see come of an event. */
  alsoShown?(event: Event, after: State): Event[]
  offer?(fight: State, actor: Combatant, foe: Combatant): Offer | undefined
  /** The gate that is closed to an event, in the fight just before it. */
  objectionTo?(fight: State, event: Event, actor: Combatant, target: Combatant): Objection | undefined
  /** Anything else that a correction has made wrong with an event, in words. */
  faultIn?(fight: State, event: Event, actor: Combatant): string | undefined
  /** For an event whose price no longer fits, the one that the rules would record now. */
  repriced?(fight: State, event: Event): Event | undefined
}
