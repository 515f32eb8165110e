import * as v from 'valibot'
import { definersFor } from '../../fight/action'
import { RidersOwed } from '../../fight/effects/riders'
import type { CoreFight } from '../../fight/state'
import type { D20Event, MoraleTrigger } from './events'
import { ManeuverRolled, MoraleChecked, VolleyBegan } from './events'

export interface D20State {
  /** For each attacker, the foes ticked as no threat to them. */
  clearOf: Record<string, string[]>
  /** For each group, the morale reminders already dealt with. */
  moraleSettled: Record<string, MoraleTrigger[]>
  /** Those whose first attack this round was a missile, by the round. */
  shotIn: Record<string, number>
}

export type D20Fight = CoreFight & D20State

export const initialD20 = (): D20State => ({ clearOf: {}, moraleSettled: {}, shotIn: {} })

const Volley = v.object({ ...VolleyBegan.entries, hits: v.number(), misses: v.number() })
export type Volley = v.InferOutput<typeof Volley>

/** What each question is about. */
export const D20_SUBJECTS = {
  shield: ManeuverRolled,
  damage: ManeuverRolled,
  fate: ManeuverRolled,
  hits: Volley,
  rout: MoraleChecked,
  /** `volley` is one that has attacks to come. */
  rider: v.object({ ...RidersOwed.entries, volley: v.optional(Volley) }),
}
export type D20Subjects = typeof D20_SUBJECTS

export const { action, answer } = definersFor<D20Fight, D20Event, D20Subjects>()
