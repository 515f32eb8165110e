import type { Combatant } from './combatant'
import { hasLostVitals, isBloodied, statusOf } from './derived'

/** Dead of something other than lost hit points. */
export const isPastHealing = (someone: Combatant): boolean => someone.status === 'dead' || hasLostVitals(someone)

export const isUp = (someone: Combatant): boolean => statusOf(someone) === 'up'

export function hasFallen(someone: Combatant): boolean {
  const status = statusOf(someone)
  return status === 'dead' || status === 'down'
}

export const isStaggered = (someone: Combatant): boolean =>
  Boolean(someone.stunted || someone.ruledStaggered) || isBloodied(someone)

export const isMaimed = (someone: Combatant): boolean => someone.injuries.length > 0
