import type { CoreFight } from '../../fight/state'
import type { D20, MoraleTrigger } from './events'

export interface D20State {
  /** The maneuver, volley or failed morale check that an open question is about. */
  maneuver?: D20<'ManeuverRolled'>
  volley?: D20<'VolleyBegan'> & { hits: number; misses: number }
  routing?: string
  /** For each attacker, the foes ticked as no threat to them. */
  clearOf: Record<string, string[]>
  /** For each group, the morale reminders already dealt with. */
  moraleSettled: Record<string, MoraleTrigger[]>
  /** Those whose first attack this round was a missile, by the round. */
  shotIn: Record<string, number>
}

export type D20Fight = CoreFight & D20State

export const initialD20 = (): D20State => ({ clearOf: {}, moraleSettled: {}, shotIn: {} })
