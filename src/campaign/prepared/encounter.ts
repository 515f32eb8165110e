import * as v from 'valibot'
import { Combatant } from '../../fight/combatant'
import { flag, id, ids, note } from '../../fight/events'

/** How many a group will be, and each one's hit points, as dice or a number. Without `hp` they go by hit dice. */
export const GroupDice = v.object({ many: v.string(), hp: note })
export type GroupDice = v.InferOutput<typeof GroupDice>

export const Foes = v.object({
  combatants: v.array(Combatant),
  /** By the id of each group whose number is rolled when it is met. Until then its members are only a pattern. */
  dice: v.optional(v.record(id, GroupDice)),
})
export type Foes = v.InferOutput<typeof Foes>

/** Foes made ready beforehand, or left alive at the end of a fight. */
export const Encounter = v.object({
  id,
  name: v.string(),
  ...Foes.entries,
  /** The name that it is listed under, such as a level of a dungeon. */
  area: note,
  note,
  /** In the referee's words, and its `worth` in XP. */
  treasure: note,
  worth: v.optional(v.number()),
  /** Cleared on the referee's word. Winning its fight clears it too. */
  ticked: flag,
  /** The fights and awards that no longer count as having cleared it, or taken its treasure. */
  restockedAfter: v.optional(ids),
})
export type Encounter = v.InferOutput<typeof Encounter>

/** What comes on the totals `from` and `to`. A row with no foes is something that only happens. */
const Row = v.object({ from: v.number(), to: v.number(), text: v.string(), ...Foes.entries })

/** Something comes `chance` times in six, and the `die` says what. */
export const WanderingTable = v.object({
  id,
  name: v.string(),
  chance: v.number(),
  die: v.string(),
  rows: v.array(Row),
})
export type WanderingTable = v.InferOutput<typeof WanderingTable>
