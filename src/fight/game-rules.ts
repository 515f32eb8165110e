import type { Roller } from '../rules/dice'
import type { StatBlock } from '../rules/stat-block'
import type { Combatant } from './combatant'
import type { Explanation, Objection } from './objection'
import type { CoreFight } from './state'

/** All that the rules may draw on besides the fight. */
export interface Chance {
  roll: Roller
  newId(): string
}

/** A place in the order that is rolled for. */
export interface Slot {
  key: string
  name: string
  bonus: number
}

/** What the round and the shared actions need to know of a game. */
export interface GameRules<State extends CoreFight> {
  /** Fits a stat block to this game as it enters a fight. */
  enlist(block: StatBlock): StatBlock
  /** Who rolls for initiative. */
  slots(fight: State): Slot[]
  /** Whether someone who has begun attacking has an attack left. */
  hasSwings(fight: State, actor: Combatant): boolean
  /** The face a d20 must show for them to save, in a game that has saves. */
  saveOf(someone: Combatant): number | undefined
  /** Whether each round simply follows the last one's order. */
  keepsOrder(fight: State): boolean
  /** The words for one of its objections. Undefined for none, or for a code from a later release. */
  explain(objection: Objection | undefined, fight: CoreFight): Explanation | undefined
}
