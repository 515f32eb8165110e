import * as v from 'valibot'
import type { SaveKind } from '../rules/abilities/kinds'
import type { Roller } from '../rules/dice'
import type { Settings } from '../rules/settings'
import type { StatBlock } from '../rules/stat-block'
import type { Combatant } from './combatant'
import type { Explanation, Objection } from './objection'
import type { CoreFight } from './state'

/** All that the rules may draw on besides the fight. */
export interface Chance {
  roll: Roller
  /** For durations and ticks, which nobody at the table rolls, where `roll` is not to be used for them. */
  rollUnseen?: Roller
  newId(): string
}

/** By how much the numbers typed on a sheet get worse, and the experience that is left. Those from a table follow the level. */
export const LevelLoss = v.object({
  toHit: v.optional(v.number()),
  save: v.optional(v.number()),
  saves: v.optional(v.array(v.number())),
  experience: v.optional(v.number()),
})
export type LevelLoss = v.InferOutput<typeof LevelLoss>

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
  saveOf(someone: Combatant, settings: Settings, against?: SaveKind): number | undefined
  /** What else is lost with the levels that bring someone down to this one. */
  levelLoss?(someone: Combatant, level: number, settings: Settings): LevelLoss
  /** Whether each round simply follows the last one's order. */
  keepsOrder(fight: State): boolean
  /** The words for one of its objections. Undefined for none, or for a code from a later release. */
  explain(objection: Objection | undefined, fight: CoreFight): Explanation | undefined
}
