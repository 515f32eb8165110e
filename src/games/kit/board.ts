import type { Combatant } from '../../fight/combatant'

/** The foes as the actor sees them. */
export interface Sight {
  tags(foe: Combatant): string[]
  /** While swings are being counted: whether this foe can take the next one. */
  opening?(foe: Combatant): boolean | undefined
  /** Hit dice left to spend. */
  budget?: number
}
